import type { Formats } from '../../core/level.js';
import { mapWriter, readMap } from '../../core/map-text.js';
import { ok } from '../../core/result.js';
import { LAYOUT_CELLS, layoutRows, readLayout } from './layout.js';
import { rules } from './rules.js';

export const formats: Formats = {
  read: (text) =>
    readMap(text, {
      cells: LAYOUT_CELLS,
      setup(rows) {
        const state = readLayout(rows);
        return state.ok ? ok({ position: rows.join('/').toLowerCase() }) : state;
      },
    }),
  writers: {
    map: mapWriter(({ setup }) => {
      const state = rules.start(setup);
      return state.ok ? ok({ rows: layoutRows(state.value) }) : state;
    }),
  },
};
