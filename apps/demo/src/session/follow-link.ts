import { reportFailedLoad } from '../state/notices.ts';

/** Plays the board in the address, if there is one. */
export async function followLink(): Promise<void> {
  const { hash } = location;
  if (hash.startsWith('#board'))
    await import('./open-board.ts').then(({ openLink }) => openLink(hash)).catch(reportFailedLoad);
}
