import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Setup } from '../../src/core/game.js';
import { DIRECTIONS } from '../../src/core/grid.js';
import type { GameModule } from '../../src/core/module.js';
import { Random } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { Session } from '../../src/core/session.js';
import { findGame, games } from '../../src/games/registry.js';
import { levelsOf } from '../support/collections.js';

const KEYS = [...DIRECTIONS, 'fire', 'back'] as const;
const PLIES = 80;

async function bundledLevels(game: GameModule) {
  const formats = await game.formats();
  const folder = `levels/${game.rules.id}`;
  const files = readdirSync('levels').includes(game.rules.id) ? readdirSync(folder) : [];
  return files.flatMap((file) => levelsOf(formats.read(readFileSync(`${folder}/${file}`, 'utf8'))));
}

/** A few bundled levels, and a new game for the first few choices of each option. */
async function setupsOf(game: GameModule): Promise<Setup[]> {
  const levels = new Random(1).shuffle(await bundledLevels(game)).slice(0, 4);
  const choices = game.options.flatMap(({ name, choices }) =>
    choices.slice(0, 5).map(({ value }) => ({ [name]: value })),
  );
  for (const options of [{}, ...choices]) if (game.fresh) levels.push(must(game.fresh(options, 7)));
  return levels.map(({ setup }) => setup);
}

function playout({ rules }: GameModule, setup: Setup, seed: number): Session {
  const session = must(Session.open(rules, setup));
  const random = new Random(seed);
  for (let turn = 0; turn < PLIES && session.legal().length > 0; turn++)
    must(session.play(random.pick(session.legal())));
  return session;
}

/** Every move that some run of keys plays, found by walking through all the states of the controls. */
function movesByKeys({ controls }: GameModule, state: unknown): Set<string> {
  const start = controls.start(state);
  const seen = new Map([[JSON.stringify(start), start]]);
  const moves = new Set<string>();
  for (const control of seen.values()) {
    for (const key of KEYS) {
      const reaction = controls.press(state, control, key);
      if (reaction.moves?.length) moves.add(reaction.moves.join(' '));
      else seen.set(JSON.stringify(reaction.control), reaction.control);
    }
  }
  return moves;
}

describe.each(games.map((game) => [game.rules.id, game] as const))('%s', async (id, game) => {
  const { rules, controls } = game;
  const sessions = (await setupsOf(game)).map((setup, seed) => playout(game, setup, seed));
  const statesEvery = (plies: number) =>
    sessions.flatMap((session) =>
      Array.from({ length: session.length + 1 }, (_, ply) => ply)
        .filter((ply) => ply % plies === 0 || ply === session.length)
        .map((ply) => ({ state: session.stateAt(ply), options: session.setup.options })),
    );

  test('is found by its id and aliases', () => {
    for (const name of [id, ...game.aliases]) expect(findGame(name.toUpperCase())).toBe(game);
  });

  test('the playouts get under way', () => {
    expect(Math.max(...sessions.map(({ length }) => length))).toBeGreaterThan(20);
  });

  test('undo and redo pass through the positions that a replay gives', () => {
    for (const session of sessions) {
      const replay = must(Session.open(rules, session.setup));
      const positions = [rules.position(replay.state)];
      for (const move of session.history()) {
        must(replay.play(move));
        positions.push(rules.position(replay.state));
      }
      expect(replay.history()).toEqual(session.history());
      expect(replay.outcome).toEqual(session.outcome);
      const undone = [rules.position(session.state)];
      while (session.undo()) undone.unshift(rules.position(session.state));
      const redone = [rules.position(session.state)];
      while (session.redo()) redone.push(rules.position(session.state));
      expect(undone).toEqual(positions);
      expect(redone).toEqual(positions);
    }
  });

  test('a position reads back as the same board', () => {
    for (const { state, options } of statesEvery(7)) {
      const position = rules.position(state);
      const again = must(rules.start({ position, options }));
      expect(rules.board(again)).toEqual(rules.board(state));
      expect(rules.position(again)).toBe(position);
    }
  });

  test('every listed move is legal, has one name, and leaves the old state alone', () => {
    for (const { state } of statesEvery(20)) {
      const before = rules.board(state);
      const legal = rules.legal(state);
      expect(new Set(legal.map((move) => move.toLowerCase())).size).toBe(legal.length);
      expect(legal.map((move) => must(rules.play(state, move.toUpperCase())).move)).toEqual(legal);
      expect(rules.board(state)).toEqual(before);
      if (rules.outcome(state)) expect(legal).toEqual([]);
    }
  });

  test('a word that is no move is refused in both languages', () => {
    for (const word of ['', '?', '__proto__', 'constructor', '\x1b[2J', 'z'.repeat(10_000)]) {
      const error = {
        code: 'unknown-word',
        text: { en: expect.stringMatching(/^\P{Cc}{5,200}$/u), zh: expect.stringMatching(/\p{Script=Han}/u) },
      };
      expect(rules.play(sessions[0].stateAt(0), word)).toMatchObject({ ok: false, error });
    }
  });

  test('the keys reach every legal move and no other', () => {
    for (const { state } of statesEvery(30)) {
      expect([...movesByKeys(game, state)].sort(), rules.position(state)).toEqual(
        rules.legal(state).toSorted(),
      );
    }
  });

  test('random keys, dashes and clicks play only legal moves', () => {
    const random = new Random(2);
    for (const { setup } of sessions) {
      const session = must(Session.open(rules, setup));
      const board = rules.board(session.state);
      let control = controls.start(session.state);
      for (let input = 0; input < 300; input++) {
        const { state } = session;
        const point = { x: random.below(board[0].length + 2) - 1, y: random.below(board.length + 2) - 1 };
        const reaction = random.pick([
          () => controls.press(state, control, random.pick(KEYS)),
          () => controls.dash?.(state, control, random.pick(DIRECTIONS)),
          () => controls.click(state, control, point),
        ])() ?? { control };
        control = reaction.control;
        if (!reaction.moves?.length) continue;
        expect(session.play(reaction.moves)).toMatchObject({ ok: true });
        control = controls.settle(session.state, control);
      }
    }
  });

  test('a map reads back with its board, side to move and title', async () => {
    const formats = await game.formats();
    const states = statesEvery(30);
    const levels = states.map(({ state, options }, index) => ({
      title: `Level ${index}`,
      setup: { position: rules.position(state), options },
    }));
    const read = levelsOf(formats.read(must(formats.writers.map.write(levels, {})).text));
    const summary = ({ title, setup }: { title: string; setup: Setup }) => {
      const state = must(rules.start(setup));
      return { title, board: rules.board(state), turn: rules.turn?.(state) };
    };
    expect(read.map(summary)).toEqual(levels.map(summary));
  });

  test('every bundled level opens unfinished, and its solution wins it', async () => {
    for (const { title, setup, solution } of await bundledLevels(game)) {
      const session = must(Session.open(rules, setup));
      expect(session.outcome, title).toBeNull();
      if (!solution) continue;
      must(session.play(solution.split(' ')));
      expect(session.outcome?.status, title).toBe('won');
    }
  });
});
