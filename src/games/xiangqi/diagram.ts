import { type Board, EMPTY, RANKS, rowsOf } from './board.js';

/** Every piece has a character of its own, since a diagram has no colours. */
const CHARACTERS = { letters: `KABNRCPkabnrcp${EMPTY}`, chinese: '帅仕相傌俥炮兵将士象馬車砲卒＋' };

const FRAMES = {
  letters: { river: '   ~ ~ ~ ~ ~ ~ ~ ~ ~', files: '   a b c d e f g h i' },
  chinese: { river: '      楚 河          汉 界', files: '   ａ ｂ ｃ ｄ ｅ ｆ ｇ ｈ ｉ' },
};

/** The board with its river and ICCS coordinates. */
export function diagram(board: Board, chinese: boolean): string[] {
  const style = chinese ? 'chinese' : 'letters';
  const ranks = rowsOf(board).map((row, y) => {
    const points = [...row].map((letter) => CHARACTERS[style][CHARACTERS.letters.indexOf(letter)]);
    return `${RANKS - 1 - y}  ${points.join(' ')}`;
  });
  return [...ranks.slice(0, RANKS / 2), FRAMES[style].river, ...ranks.slice(RANKS / 2), FRAMES[style].files];
}
