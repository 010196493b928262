import { MinesweeperError, type GameOptions, type GameState } from 'minesweeper-core';
import { useRef } from 'react';
import { useBeforePaint, useLatest } from '../react/latest.ts';
import type { GameKeeper } from './game-keeper.ts';

/** Once it is here, a game that mounts is restored before it is painted. */
let loaded: typeof import('./game-keeper.ts') | undefined;

/** Restores the game that is stored under a key, after hydration, and keeps it stored. A plain game fetches none of this. */
export function useStoredGame(
  key: string | undefined,
  options: GameOptions,
  state: GameState,
  listeners: { onRestore: (state: GameState) => void; onError?: (error: MinesweeperError) => void },
): void {
  const keeper = useRef<GameKeeper>(undefined);
  const latest = useLatest({ state, ...listeners });
  // React may run an effect again for the same game, as StrictMode and Suspense do. That restores nothing.
  const opened = useRef<{ key: string; options: GameOptions }>(undefined);

  // A store that is full or blocked fails at every move, and is reported once.
  const reported = useRef<string>(undefined);

  // This comes first, so that a keeper hears only of the states that are committed after it began.
  useBeforePaint(() => keeper.current?.update(state), [state]);

  useBeforePaint(() => {
    if (key === undefined) return undefined;
    const { state: first, onRestore } = latest.current;
    const game = { key, options, first };
    let isWanted = true;

    function onFailure(cause: unknown): void {
      const error =
        cause instanceof MinesweeperError
          ? cause
          : new MinesweeperError('storage-unavailable', `The game cannot be stored: ${String(cause)}`);
      if (error.message !== reported.current) latest.current.onError?.(error);
      reported.current = error.message;
    }

    function begin(module: typeof import('./game-keeper.ts')): void {
      loaded = module;
      if (!isWanted) return;
      const isNew = opened.current?.key !== game.key || opened.current.options !== options;
      opened.current = game;
      keeper.current = module.keepGame(game, { onRestore, onFailure });
      // The player may have moved while the code was on its way.
      if (!isNew || !keeper.current.restore()) keeper.current.update(latest.current.state);
    }

    if (loaded) begin(loaded);
    else import('./game-keeper.ts').then(begin, onFailure);
    return () => {
      isWanted = false;
      keeper.current?.stop();
      keeper.current = undefined;
    };
  }, [key, options, latest]);
}
