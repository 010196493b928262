// Loads with the first game that has a `storageKey`, and brings the code of saves along.
import type { GameOptions, GameState } from 'minesweeper-core';
import { readStoredGame, writeStoredGame } from './stored-game.ts';

/** Keeps one game in `localStorage`. */
export interface GameKeeper {
  /** Hands the stored game to `onRestore`, and tells whether there was one. */
  restore: () => boolean;
  update: (state: GameState) => void;
  /** Writes what is still due, and stops. */
  stop: () => void;
}

interface KeeperListeners {
  onRestore: (state: GameState) => void;
  onFailure: (cause: unknown) => void;
}

interface KeptGame {
  key: string;
  options: GameOptions;
  /** The state when the game mounted, which is not worth storing. */
  first: GameState;
}

/** A save costs the whole game, so a burst of moves makes one. */
const WRITE_DELAY_MS = 300;

/** Stores each change of a game. A page that is hidden or left stores its running clock, unless another tab has stored since. */
export function keepGame(
  { key, options, first }: KeptGame,
  { onRestore, onFailure }: KeeperListeners,
): GameKeeper {
  let state = first;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const storedText = (): string | null | undefined => attempt(() => localStorage.getItem(key));
  /** What was stored when this tab last looked. Anything else is another tab's later game. */
  let known = storedText();

  function attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (cause) {
      onFailure(cause);
      return undefined;
    }
  }

  function write(): void {
    const isDue = timer !== undefined || (state.view.status === 'playing' && storedText() === known);
    clearTimeout(timer);
    timer = undefined;
    if (!isDue) return;
    attempt(() => writeStoredGame(key, options, state));
    known = storedText();
  }

  function update(next: GameState): void {
    if (next === state) return;
    state = next;
    timer ??= setTimeout(write, WRITE_DELAY_MS);
  }

  function restore(): boolean {
    const stored = attempt(() => readStoredGame(key, options));
    if (!stored) return false;
    state = stored;
    onRestore(stored);
    return true;
  }

  addEventListener('pagehide', write);
  document.addEventListener('visibilitychange', write);

  return {
    restore,
    update,
    stop() {
      removeEventListener('pagehide', write);
      document.removeEventListener('visibilitychange', write);
      write();
    },
  };
}
