import type { OpeningMove, Point, Ruling, RulingRequest } from 'minesweeper-core';
import type { BestMove, Hint, Mistake, NoGuessRequest, Position } from 'minesweeper-core/solver';
import { createRunner, type Runner } from './runner.ts';
import SolverWorker from './solver.worker.ts?worker&inline';

export type SolverCalls = {
  mineProbabilities: { input: Position; result: Float64Array };
  bestMoves: { input: Position; result: BestMove[] };
  findHint: { input: Position; result: Hint };
  explainCell: { input: { position: Position; cell: Point }; result: Hint | undefined };
  ruleOnMove: { input: RulingRequest; result: Ruling };
  explainMistake: { input: { position: Position; move: OpeningMove }; result: Mistake };
  generateNoGuess: { input: NoGuessRequest; result: string[] };
};

/** Calls the solver off the main thread. */
export const solve: Runner<SolverCalls> = createRunner<SolverCalls>(
  SolverWorker,
  async () => (await import('./main-thread.ts')).solverTasks,
);
