import { MinesweeperError } from '../board/errors.ts';
import { checkRange } from '../board/size.ts';

/** Work that pauses every few milliseconds. Where it knows its progress, it yields that, from 0 to 1. */
export type Steps<T> = Generator<number | undefined, T>;

/** The last argument of each call of the solver. */
export interface SolverOptions {
  /** The most steps that the call may take. A step is a few nanoseconds, and counts the same everywhere. */
  budget?: number;
}

/** The steps that one call has taken, and may take. */
export interface Work {
  spent: number;
  limit: number;
  pauseAt: number;
}

const DEFAULT_BUDGET = 500_000_000;
const STEPS_BETWEEN_PAUSES = 250_000;

/** Starts counting the steps of a new call. */
export function startWork(options: SolverOptions | undefined): Work {
  const limit = options?.budget ?? DEFAULT_BUDGET;
  checkRange('invalid-option', 'budget', limit, 0, Number.MAX_SAFE_INTEGER);
  return { spent: 0, limit, pauseAt: STEPS_BETWEEN_PAUSES };
}

/** Counts steps, and throws once they pass the limit. */
export function spend(work: Work, steps: number): void {
  work.spent += steps;
  if (work.spent > work.limit) {
    const message = 'The solver ran out of steps on this position. Raise the budget, or open more cells.';
    throw new MinesweeperError('over-budget', message);
  }
}

/** Counts steps like `spend`, and tells whether the caller should now yield. */
export function pauseAfter(work: Work, steps: number): boolean {
  spend(work, steps);
  if (work.spent < work.pauseAt) return false;
  work.pauseAt = work.spent + STEPS_BETWEEN_PAUSES;
  return true;
}

/** Runs a task that the caller can do without. If it is out of reach within `allowance`, returns the error. */
export function* attempt<T>(work: Work, allowance: number, task: Steps<T>): Steps<T | MinesweeperError> {
  const { limit } = work;
  const ownLimit = Math.min(limit, work.spent + Math.floor(allowance));
  work.limit = ownLimit;
  try {
    return yield* task;
  } catch (error) {
    if (!(error instanceof MinesweeperError) || !['over-budget', 'too-large'].includes(error.code))
      throw error;
    work.spent = Math.min(work.spent, ownLimit);
    return error;
  } finally {
    work.limit = limit;
  }
}

/** The steps that the call has left. */
export function stepsLeft(work: Work): number {
  return work.limit - work.spent;
}

/** Runs steps to their end. */
export function finish<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
