import type { Text } from '../../../core/text.js';

export const messages = {
  title: (seed: number): Text => ({ en: `Warehouse ${seed}`, zh: `仓库 ${seed}` }),
};
