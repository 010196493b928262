import { inSteps } from 'minesweeper-core/solver';
import type { Tasks } from './serve.ts';
import type { SolverCalls } from './solve.ts';

/** The solver's calls, each with one input. */
export const solverTasks: Tasks<SolverCalls> = {
  ...inSteps,
  explainCell: ({ position, cell }) => inSteps.explainCell(position, cell),
  explainMistake: ({ position, move }) => inSteps.explainMistake(position, move),
};
