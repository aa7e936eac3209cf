import { excerpt, type Text } from '../../core/text.js';
import { TABLE_LIMITS } from '../../net/limits.js';
import { Keeping } from '../../net/stored.js';
import { folderDisk } from '../../store/folder-disk.js';
import { homeOf } from '../../store/open.js';
import type { Facilities } from '../launch.js';

export const NAME_SETTING = 'name';

export function keepingOf(variables: Facilities['variables'], warn: (warning: Text) => void): Keeping {
  return new Keeping(folderDisk(homeOf(variables ?? {})), warn);
}

/** What others see this player called: the name that they chose, or else their account's. */
export function playerName(chosen: string | undefined, variables: Facilities['variables']): string {
  return excerpt(chosen || variables?.USER || variables?.USERNAME || 'player', TABLE_LIMITS.nameLength);
}
