import {
  gameKey,
  layoutRequest,
  type GameAction,
  type GameState,
  type MinesweeperError,
} from 'minesweeper-core';
import { useState } from 'react';
import { useBeforePaint } from '../react/latest.ts';
import { useSame } from '../react/same.ts';
import { loadTasks } from './load-tasks.ts';
import { useWork, type Work } from './useWork.ts';

/** Deals the no-guess board that a game waits for. A failure makes the game ready again, and stays until the next try. */
export function useDeal(
  state: GameState,
  dispatch: (action: GameAction) => void,
  isOn: boolean,
): Work<unknown> {
  const request = useSame(isOn ? layoutRequest(state) : undefined, 2);
  const work = useWork(request, async (given, control) => (await loadTasks()).layoutFor(given, control));
  const { result: layout, error } = work;

  useBeforePaint(() => {
    if (request && layout) dispatch({ type: 'deal', key: request.key, layout });
    if (request && error) dispatch({ type: 'dealFailed', key: request.key });
  }, [request, layout, error, dispatch]);

  const game = gameKey(state);
  const [failure, setFailure] = useState<{ game: string; error: MinesweeperError }>();
  if (error && error !== failure?.error) setFailure({ game, error });
  return failure?.game === game && state.view.status === 'ready'
    ? { working: false, error: failure.error }
    : work;
}
