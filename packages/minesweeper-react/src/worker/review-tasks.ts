import {
  replayStats,
  reviewGameInSteps,
  type GameStats,
  type Replay,
  type Review,
} from 'minesweeper-core/replay';
import { inSteps, type Contradiction, type Position, type Steps } from 'minesweeper-core/solver';
import type { Tasks } from './serve.ts';
import type { SolverCalls } from './solve.ts';
import { solverTasks } from './solver-tasks.ts';

export type ReviewCalls = SolverCalls & {
  reviewGame: { input: Replay; result: Review };
  replayStats: { input: Replay; result: GameStats };
  findContradiction: { input: Position; result: Contradiction | undefined };
};

/** The long work of a review, and of the analysis of a position. */
export const tasks: Tasks<ReviewCalls> = {
  ...solverTasks,
  reviewGame: reviewGameInSteps,
  findContradiction: inSteps.findContradiction,
  *replayStats(replay): Steps<GameStats> {
    yield;
    return replayStats(replay);
  },
};
