import { gameKey, type GameState } from 'minesweeper-core';
import type { Hint } from 'minesweeper-core/solver';
import { useCallback, useState } from 'react';
import { isSame } from '../react/same.ts';
import { loadTasks } from './load-tasks.ts';
import { useWork, type Work } from './useWork.ts';

/** The hint for the present view, and the function that asks for one. It lasts until the board changes. */
export function useHint(state: GameState, isInPlay: boolean): [Work<Hint>, () => void] {
  // A request is tied to its view by the next render, so that it is about the board after any move before it.
  const [request, setRequest] = useState<GameState | 'new'>();
  const isCurrent = typeof request === 'object' && showsSame(request, state);
  if (request === 'new') setRequest(isInPlay ? { ...state } : undefined);
  else if (request && !isCurrent) setRequest(undefined);

  const work = useWork(isCurrent && isInPlay ? request : undefined, async (game, control) =>
    (await loadTasks()).hintFor(game, control),
  );
  return [work, useCallback(() => setRequest('new'), [])];
}

/** By value, since the owner of a state may clone it. */
function showsSame(a: GameState, b: GameState): boolean {
  return gameKey(a) === gameKey(b) && a.view.mines === b.view.mines && isSame(a.view.rows, b.view.rows, 1);
}
