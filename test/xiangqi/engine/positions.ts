import { randomGame } from '../games.js';

/** The positions of random games, short of their ends. */
export function randomStates(games: number, plies: number) {
  const states = [];
  for (let seed = 0; seed < games; seed++) {
    for (let { last } = randomGame(seed, plies).state; last; { last } = last.before) states.push(last.before);
  }
  return states;
}
