import { MAX_SOLVER_CELLS, type GameView } from 'minesweeper-core';
import type { Position } from 'minesweeper-core/solver';
import { useSame } from '../react/same.ts';
import { loadTasks } from './load-tasks.ts';
import { useWork, type Work } from './useWork.ts';

/** The risks of a view, for as long as one is given. */
export function useRisks(view: GameView | undefined): Work<Float64Array | undefined> {
  const position = useSame(view && positionOf(view), 2);
  return useWork(position, async (given, control) => (await loadTasks()).risksFor(given, control));
}

/** All that the risks depend on, so that a mark, or a move on a board that is too large, starts no work. */
function positionOf({ width, height, mines, rows }: GameView): Position {
  const isTooLarge = width * height > MAX_SOLVER_CELLS;
  return { width, height, mines, rows: isTooLarge ? [] : rows.map((row) => row.replace(/[F?]/g, '.')) };
}
