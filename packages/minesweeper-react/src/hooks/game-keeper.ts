// Loads with the first game that has a `storageKey`, and brings the code of saves along.
import { MinesweeperError, type GameOptions, type GameState } from 'minesweeper-core';
import { readStoredGame, writeStoredGame } from './stored-game.ts';

/** Keeps one game in `localStorage`. */
export interface GameKeeper {
  update: (state: GameState) => void;
  /** Writes what is still due, and stops. */
  stop: () => void;
}

export interface KeeperListeners {
  onRestore: (state: GameState) => void;
  onError: (error: MinesweeperError) => void;
}

interface KeptGame {
  key: string;
  options: GameOptions;
  /** The state when the game mounted, which is not worth storing, and the state now. */
  first: GameState;
  now: GameState;
}

/** A save costs the whole game, so a burst of moves makes one. */
const WRITE_DELAY_MS = 300;

/** Restores the stored game, then stores each change. A page that is hidden or left stores its running clock. */
export function keepGame(
  { key, options, first, now }: KeptGame,
  { onRestore, onError }: KeeperListeners,
): GameKeeper {
  let state = first;
  /** Whether `state` is this key's own. The first state may be the last game of other options. */
  let isOwn = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hasFailed = false;

  /** A store that is full or blocked fails at every move, and is reported once. */
  function attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (cause) {
      if (cause instanceof MinesweeperError) onError(cause);
      else if (!hasFailed)
        onError(new MinesweeperError('storage-unavailable', `The game cannot be stored: ${String(cause)}`));
      hasFailed ||= !(cause instanceof MinesweeperError);
      return undefined;
    }
  }

  function write(): void {
    const isDue = timer !== undefined || (isOwn && state.view.status === 'playing');
    clearTimeout(timer);
    timer = undefined;
    if (isDue) attempt(() => writeStoredGame(key, options, state));
  }

  function update(next: GameState): void {
    if (next === state) return;
    state = next;
    isOwn = true;
    timer ??= setTimeout(write, WRITE_DELAY_MS);
  }

  const stored = attempt(() => readStoredGame(key, options));
  if (stored) {
    state = stored;
    onRestore(stored);
  } else update(now);

  addEventListener('pagehide', write);
  document.addEventListener('visibilitychange', write);

  return {
    update,
    stop() {
      removeEventListener('pagehide', write);
      document.removeEventListener('visibilitychange', write);
      write();
    },
  };
}
