// Loads with the first game that shows its probabilities.
import { MinesweeperError } from 'minesweeper-core';
import { mineProbabilities, type Position } from 'minesweeper-core/solver';

/** A millisecond or two of work. The positions of an expert game take a tenth of it. */
const BUDGET = 500_000;

/** The risks of a position, if they are so quick to count that they can be drawn with the move that led to it. */
export function quickRisks(position: Position): Float64Array | undefined {
  try {
    return mineProbabilities(position, { budget: BUDGET });
  } catch (error) {
    if (error instanceof MinesweeperError) return undefined;
    throw error;
  }
}
