import { reviewGameInSteps, type Replay, type Review } from 'minesweeper-core/replay';
import { inSteps } from 'minesweeper-core/solver';
import type { Tasks } from './serve.ts';
import type { SolverCalls } from './solve.ts';

export type ReviewCalls = SolverCalls & { reviewGame: { input: Replay; result: Review } };

/** The long work of a review. */
export const tasks: Tasks<ReviewCalls> = { ...inSteps, reviewGame: reviewGameInSteps };
