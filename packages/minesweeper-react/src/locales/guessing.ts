import { MAX_SOLVER_CELLS, type GameView, type GuessGrade } from 'minesweeper-core';
import type { Hint } from 'minesweeper-core/solver';

/** The words of fair and strict games. They load with the solver. */
export interface GuessingLabels {
  /** What the last move was, if it was not proven safe. A needless guess is told only if it lost. */
  guessWas?: (grade: GuessGrade) => string;
  /** Goes with a hint that can only guess. */
  guessIsSafe?: string;
  /** `limit` is the most cells that a fair game can have. */
  tooLargeToBeFair?: (limit: number) => string;
}

const GUESS_WAS: Record<GuessGrade, string> = {
  forcedGuess: 'Forced guess, so it was safe.',
  needlessGuess: 'There was no need to guess.',
  provableMine: 'The numbers showed a mine there.',
  notGraded: 'The solver could not check that move, so it was left to luck.',
};

/** The English words. */
export const guessingLabels: Required<GuessingLabels> = {
  guessWas: (grade) => GUESS_WAS[grade],
  guessIsSafe: 'Here, a forced guess is safe.',
  tooLargeToBeFair: (limit) =>
    `Guesses are left to luck: a fair game can have up to ${limit.toLocaleString('en')} cells.`,
};

/** What a fair or strict game says of its last move, or of the guess that a hint offers. It may be empty. */
export function describeGuess(
  { fair, hint }: { fair?: Pick<GameView, 'guess'>; hint?: Hint },
  { rows }: { rows: readonly string[] },
  labels: GuessingLabels = {},
): string {
  if (!fair) return '';
  const words = { ...guessingLabels, ...labels };
  if (rows.length * rows[0].length > MAX_SOLVER_CELLS) return words.tooLargeToBeFair(MAX_SOLVER_CELLS);
  const isLost = rows.some((row) => row.includes('X'));
  if (hint && !isLost) return hint.guess && rows.some((row) => /\d/.test(row)) ? words.guessIsSafe : '';
  // To call a guess needless in play would be a hint that some cell is safe.
  return fair.guess && (isLost || fair.guess.grade !== 'needlessGuess')
    ? words.guessWas(fair.guess.grade)
    : '';
}
