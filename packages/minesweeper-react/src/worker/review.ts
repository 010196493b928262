import type { Replay, Review } from 'minesweeper-core/replay';
import ReviewWorker from './review.worker.ts?worker&inline';
import { createRunner, type Runner } from './runner.ts';
import type { SolverCalls } from './solve.ts';

export type ReviewCalls = SolverCalls & { reviewGame: { input: Replay; result: Review } };

/** Calls the review, and the solver behind it, off the main thread. */
export const analyse: Runner<ReviewCalls> = createRunner<ReviewCalls>(
  ReviewWorker,
  async () => (await import('./review-tasks.ts')).tasks,
);
