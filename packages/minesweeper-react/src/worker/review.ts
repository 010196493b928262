import type { ReviewCalls } from './review-tasks.ts';
import ReviewWorker from './review.worker.ts?worker&inline';
import { createRunner, type Runner } from './runner.ts';

/** Calls the review, and the solver behind it, off the main thread. */
export const analyse: Runner<ReviewCalls> = createRunner<ReviewCalls>(
  ReviewWorker,
  async () => (await import('./review-tasks.ts')).tasks,
);
