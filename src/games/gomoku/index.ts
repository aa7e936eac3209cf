import type { Options } from '../../core/game.js';
import type { Level } from '../../core/level.js';
import type { GameModule } from '../../core/module.js';
import { ok, type Result } from '../../core/result.js';
import { verbatim } from '../../core/text.js';
import { controls } from './controls.js';
import { messages } from './messages.js';
import { rules } from './rules.js';
import { makeOptions, parseSettings, USUAL_OPENING } from './settings.js';
import { type GomokuControl, type GomokuState, OPENINGS, RULES, SIZES } from './state.js';

const OFFERED_SIZES = [SIZES.usual, 19, 20, 9, 11, 13];

export const gomoku: GameModule<GomokuState, GomokuControl> = {
  rules,
  controls,
  aliases: [],
  name: messages.name,
  summary: messages.summary,
  help: Object.values(messages.help),
  moveExample: 'h8 i9',
  moveSeparator: ' ',
  options: [
    {
      name: 'size',
      label: messages.options.size,
      choices: OFFERED_SIZES.map((size) => ({ value: String(size), label: verbatim(`${size}×${size}`) })),
    },
    {
      name: 'rule',
      label: messages.options.rule,
      choices: RULES.map((value) => ({ value, label: messages.rules[value] })),
    },
    {
      name: 'opening',
      label: messages.options.opening,
      choices: [
        { value: USUAL_OPENING, label: messages.openings.usual },
        ...OPENINGS.map((value) => ({ value, label: messages.openings[value] })),
      ],
    },
  ],
  fresh,
  editor: async () => (await import('./editor.js')).editor,
  formats: async () => (await import('./formats/index.js')).formats,
  engine: async () => (await import('./engine/index.js')).engine,
};

function fresh(options: Options): Result<Level> {
  const settings = parseSettings(options);
  if (!settings.ok) return settings;
  return ok({ title: '', setup: { position: '', options: makeOptions(settings.value) } });
}
