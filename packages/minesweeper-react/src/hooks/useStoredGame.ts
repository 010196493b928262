import { MinesweeperError, type GameOptions, type GameState } from 'minesweeper-core';
import { useRef } from 'react';
import { useBeforePaint, useLatest } from '../react/latest.ts';
import type { GameKeeper, KeeperListeners } from './game-keeper.ts';

/** Once it is here, a game that mounts is restored before it is painted. */
let loaded: typeof import('./game-keeper.ts') | undefined;

/** Restores the game that is stored under a key, after hydration, and keeps it stored. A plain game fetches none of this. */
export function useStoredGame(
  key: string | undefined,
  options: GameOptions,
  state: GameState,
  listeners: Partial<KeeperListeners> & Pick<KeeperListeners, 'onRestore'>,
): void {
  const keeper = useRef<GameKeeper>(undefined);
  const latest = useLatest({ state, ...listeners });

  // This comes first, so that a keeper hears only of the states that are committed after it began.
  useBeforePaint(() => keeper.current?.update(state), [state]);

  useBeforePaint(() => {
    if (key === undefined) return undefined;
    const { state: first, onRestore } = latest.current;
    const game = { key, options, first };
    const onError = (error: MinesweeperError): void => latest.current.onError?.(error);
    let isWanted = true;

    function begin(module: typeof import('./game-keeper.ts')): void {
      loaded = module;
      if (!isWanted) return;
      keeper.current = module.keepGame({ ...game, now: latest.current.state }, { onRestore, onError });
    }

    if (loaded) begin(loaded);
    else {
      import('./game-keeper.ts').then(begin, (cause) => {
        if (isWanted)
          onError(new MinesweeperError('storage-unavailable', `The game cannot be stored: ${String(cause)}`));
      });
    }
    return () => {
      isWanted = false;
      keeper.current?.stop();
      keeper.current = undefined;
    };
  }, [key, options, latest]);
}
