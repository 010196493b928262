import { MAX_SOLVER_CELLS, type GameView } from 'minesweeper-core';
import type { Position } from 'minesweeper-core/solver';
import { useMemo } from 'react';
import { useSame } from '../react/same.ts';
import { useLazy } from '../react/useLazy.ts';
import { loadSolver, loadTasks } from './load-tasks.ts';
import { useWork, type Work } from './useWork.ts';

/**
 * The risks of a view, for as long as one is given. Most are counted during the render, so that the board does not
 * flash bare after each move. The worker takes the rest, and tells why a position has none.
 */
export function useRisks(view: GameView | undefined): Work<Float64Array> {
  const position = useSame(view && positionOf(view), 2);
  const solver = useLazy(loadSolver, view !== undefined);
  const quick = useMemo(
    () => (position && solver && solver !== 'failed' ? solver.quickRisks(position) : undefined),
    [position, solver],
  );
  const slow = useWork(solver && !quick ? position : undefined, async (given, control) =>
    (await loadTasks()).risksFor(given, control),
  );
  if (position && !solver) return { working: true };
  return quick ? { working: false, result: quick } : slow;
}

/**
 * All that the risks depend on, so that a mark, or a move on a board that is too large, starts no work.
 * Before any cell is open there is nothing to tell.
 */
function positionOf({ width, height, mines, rows }: GameView): Position | undefined {
  if (width * height > MAX_SOLVER_CELLS) return { width, height, mines, rows: [] };
  if (!rows.some((row) => /\d/.test(row))) return undefined;
  return { width, height, mines, rows: rows.map((row) => row.replace(/[F?]/g, '.')) };
}
