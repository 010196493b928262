import { reviewGameInSteps, type Replay, type Review } from 'minesweeper-core/replay';
import type { Tasks } from './serve.ts';
import type { SolverCalls } from './solve.ts';
import { solverTasks } from './solver-tasks.ts';

export type ReviewCalls = SolverCalls & { reviewGame: { input: Replay; result: Review } };

/** The long work of a review. */
export const tasks: Tasks<ReviewCalls> = { ...solverTasks, reviewGame: reviewGameInSteps };
