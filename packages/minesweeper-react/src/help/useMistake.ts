import { gameReducer, type GameState } from 'minesweeper-core';
import type { Mistake } from 'minesweeper-core/solver';
import { useSame } from '../react/same.ts';
import { loadSolver, loadTasks } from './load-tasks.ts';
import { useWork, type Work } from './useWork.ts';

/** What was safe, and why, once a fair or strict game is lost by a move that could be avoided. */
export function useMistake(state: GameState): Work<Mistake> {
  const { status, rows, guess } = state.view;
  const loss = useSame(
    status === 'lost' && guess && guess.grade !== 'notGraded' ? { rows, guess } : undefined,
    2,
  );
  return useWork(loss, async ({ guess: move }, control) => {
    const before = gameReducer(state, { type: 'undo' }).view;
    return (
      (await loadSolver()).quickMistake(before, move) ?? (await loadTasks()).mistakeFor(before, move, control)
    );
  });
}
