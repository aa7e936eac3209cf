import type { Options } from '../../../core/game.js';
import { LINE_END } from '../../../core/map-text.js';
import { usualOpening } from '../settings.js';
import { RULES, type Settings } from '../state.js';

export const MAX_GAMES = 20_000;

export type Headers = Readonly<Partial<Record<string, string>>>;

/** The setup options among a level's headers. */
export function optionsIn({ size, rule, opening }: Headers): Options {
  return { ...(size && { size }), ...(rule && { rule }), ...(opening && { opening }) };
}

/** Headers for the rule and the opening, where they are not the usual ones. */
export function ruleHeaders({ rule, opening }: Settings): Record<string, string> {
  return {
    ...(rule !== RULES[0] && { Rule: rule }),
    ...(opening !== usualOpening(rule) && { Opening: opening }),
  };
}

export function linesOf(text: string): string[] {
  return text.split(LINE_END).map((line) => line.trim());
}
