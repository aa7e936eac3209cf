import { INT, type Ints } from '../arrays.js';

/** By term, the number of its first cell. A cell's number within its term follows from the shape in terms.ts. */
export const starts = changetype<Ints>(memory.data(INT * 64));

/** The cells that apply to the position. Each `note` function appends to it, and returns the new end. */
export const cells = changetype<Ints>(memory.data(INT * 512));
