import { notice } from '../state/notices.ts';
import { screens } from './navigation.ts';
import { playLayout } from './session.ts';
import { readLink } from '../model/link.ts';

/** Plays the board in the address, if there is one. The address is cleared, so that a reload resumes the game. */
export async function followLink(): Promise<void> {
  const board = readLink(location.hash);
  if (board === undefined) return;
  history.replaceState(null, '', location.pathname + location.search);
  if (typeof board === 'string')
    return notice.set((words) => (board === 'newer' ? words.newerLink : words.badLink));
  notice.set(undefined);
  screens.set([]);
  await playLayout(board.layout, { kind: 'given', start: board.start });
}
