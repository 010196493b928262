// The calls of the solver that the replay parts make. Its code loads with the first of them.
import { MAX_SOLVER_CELLS, MinesweeperError } from 'minesweeper-core';
import type { Replay, Review } from 'minesweeper-core/replay';
import type { Hint, Position } from 'minesweeper-core/solver';
import type { Labels } from '../locales/labels.ts';
import type { SolverTask } from '../locales/solver.ts';
import type { Control } from '../worker/slices.ts';

const load = (): Promise<typeof import('../worker/review.ts')> => import('../worker/review.ts');

export async function reviewOf(replay: Replay, control: Control): Promise<Review> {
  return (await load()).analyse('reviewGame', replay, control);
}

export async function risksOf(position: Position, control: Control): Promise<Float64Array> {
  return (await load()).analyse('mineProbabilities', position, control);
}

export async function hintOf(position: Position, control: Control): Promise<Hint> {
  return (await load()).analyse('findHint', position, control);
}

/** Why a call failed, in the player's words. */
export function explainFailure(task: SolverTask, error: unknown, labels: Labels): string {
  return error instanceof MinesweeperError
    ? labels.solverFailed(task, error.code, MAX_SOLVER_CELLS)
    : labels.solverUnavailable;
}
