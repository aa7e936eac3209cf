import type { Text } from '../../core/text.js';
import { messages } from './messages.js';
import type { ViewOption } from './view.js';

/** An option that is `on` or `off`. */
export function toggle(name: string, key: string, label: Text, initially: 'on' | 'off'): ViewOption {
  const values = [initially, initially === 'on' ? 'off' : 'on'] as const;
  return { name, key, label, choices: values.map((value) => ({ value, label: messages[value] })) };
}
