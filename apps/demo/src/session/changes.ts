// Each tab tells the others, and itself, when it has changed the database.
import { createStore } from '../state/store.ts';

/** They count the changes: to the saved games and the marks of boards, and to the history. */
export const changes = { games: createStore(0), history: createStore(0) };

type Topic = keyof typeof changes;

const channel = new BroadcastChannel('minesweeper');

function count(topic: Topic): void {
  changes[topic].set(changes[topic].get() + 1);
}

export function announceChange(topic: Topic): void {
  count(topic);
  channel.postMessage(topic);
}

/** A tab that closes or crashes tells nobody, so coming back to this one counts as a change too. */
export function listenForChanges(): void {
  channel.addEventListener('message', ({ data }) => (data === 'games' || data === 'history') && count(data));
  const countAll = (): void => {
    count('games');
    count('history');
  };
  addEventListener('focus', countAll);
  document.addEventListener('visibilitychange', () => document.hidden || countAll());
}
