import type { Session } from '../core/session.js';
import type { Match, Store } from '../store/store.js';

/** The same store, which tells of each move in the games that it records. */
export function watchedStore(store: Store, moved: (match: Match, session: Session) => void): Store {
  return {
    ...store,
    record(start, session, resumes) {
      const recording = store.record(start, session, resumes);
      let match = start;
      const unsubscribe = session.subscribe(({ type }) => type === 'play' && moved(match, session));
      return {
        update(changes) {
          match = { ...match, ...changes };
          recording.update(changes);
        },
        close() {
          unsubscribe();
          recording.close();
        },
      };
    },
  };
}
