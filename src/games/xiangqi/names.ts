import type { Text } from '../../core/text.js';
import type { Colour, Piece } from './board.js';
import { characterOf } from './characters.js';

export function sideName(colour: Colour): Text {
  return colour === 'red' ? { en: 'Red', zh: '红方' } : { en: 'Black', zh: '黑方' };
}

export function pieceName(piece: Piece): Text {
  return {
    en: `${piece.colour} ${piece.role}`,
    zh: (piece.colour === 'red' ? '红' : '黑') + characterOf(piece),
  };
}
