import { MinesweeperError } from 'minesweeper-core';
import type { Position } from 'minesweeper-core/solver';

type Solver = typeof import('minesweeper-core/solver');

/** A millisecond or two of work. The positions of an expert game take far less. */
const BUDGET = 500_000;

/** The solver for the main thread. A game without probabilities never fetches it. */
export function loadSolver(): Promise<Solver> {
  return import('minesweeper-core/solver');
}

/** The risks of a position, if they are so quick to count that they can be drawn with the move that led to it. */
export function quickRisks({ mineProbabilities }: Solver, position: Position): Float64Array | undefined {
  try {
    return mineProbabilities(position, { budget: BUDGET });
  } catch (error) {
    if (error instanceof MinesweeperError) return undefined;
    throw error;
  }
}
