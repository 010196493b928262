import { rulingRequest, type GameAction, type GameState } from 'minesweeper-core';
import { useMemo } from 'react';
import { useBeforePaint } from '../react/latest.ts';
import { useSame } from '../react/same.ts';
import { useLazy } from '../react/useLazy.ts';
import { loadSolver, loadTasks } from './load-tasks.ts';
import { useWork, type Work } from './useWork.ts';

/**
 * Rules on the moves of a fair or strict game. Nearly all are ruled on before the click is painted, and the worker
 * takes the rest. Without a solver a move goes as the mines lie, which the view tells.
 */
export function useRuling(
  state: GameState,
  dispatch: (action: GameAction) => void,
  isOn: boolean,
): Work<unknown> {
  const solver = useLazy(loadSolver, isOn);
  const waiting = useSame(isOn && state.view.waiting ? state : undefined, 4);
  const quick = useMemo(
    () => (waiting && solver && solver !== 'failed' ? solver.quickRulings(waiting) : []),
    [waiting, solver],
  );
  const request = useSame(waiting && solver && quick.length === 0 ? rulingRequest(waiting) : undefined, 3);
  const work = useWork(request, async (given, control) => (await loadTasks()).rulingFor(given, control));
  const { result, error } = work;

  useBeforePaint(() => {
    for (const action of quick) dispatch(action);
    if (request && (result ?? error))
      dispatch({ type: 'ruling', key: request.key, grade: 'notGraded', ...result });
  }, [quick, request, result, error, dispatch]);

  return waiting && !solver ? { working: true } : work;
}
