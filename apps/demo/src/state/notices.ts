import type { Words } from '../i18n/en.ts';
import { createStore } from './store.ts';

/** A message for the player, in whichever language is chosen when it shows. */
export type Notice = (words: Words) => string;

/** The last message, until it is dismissed. */
export const notice = createStore<Notice | undefined>(undefined);

/** Whether something could not be stored since the game in play began. */
export const isNotSaving = createStore(false);

/** Runs a write. If storage is full or blocked the game goes on, and says so. */
export async function trySaving(write: () => unknown): Promise<boolean> {
  try {
    await write();
    return true;
  } catch {
    isNotSaving.set(true);
    return false;
  }
}
