import type { Point } from 'minesweeper-core';
import type { BestMove, Hint, NoGuessRequest, Position } from 'minesweeper-core/solver';
import { createRunner, type Runner } from './runner.ts';
import SolverWorker from './solver.worker.ts?worker&inline';

export type SolverCalls = {
  mineProbabilities: { input: Position; result: Float64Array };
  bestMoves: { input: Position; result: BestMove[] };
  findHint: { input: Position; result: Hint };
  explainCell: { input: { position: Position; cell: Point }; result: Hint | undefined };
  generateNoGuess: { input: NoGuessRequest; result: string[] };
};

/** Calls the solver off the main thread. */
export const solve: Runner<SolverCalls> = createRunner<SolverCalls>(
  SolverWorker,
  async () => (await import('./main-thread.ts')).solverTasks,
);
