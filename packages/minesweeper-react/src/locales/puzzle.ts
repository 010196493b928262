import { counted } from './game.ts';

/** The words of `<Puzzle>`. A `risk` is a percentage, such as "12.5%". */
export interface PuzzleLabels {
  puzzle?: string;
  puzzleTask?: string;
  /** The task where nothing can be proven. */
  puzzleGuessTask?: string;
  /** How many cells are left to open and to flag. One of the two may be 0. */
  puzzleLeft?: (safe: number, mines: number) => string;
  /** Stands in place of `puzzleLeft` where nothing can be proven. */
  puzzleGuess?: string;
  puzzleSolved?: string;
  puzzleRight?: string;
  /** The player tried to open a proven mine. The reason follows. */
  puzzleIsMine?: string;
  /** The player tried to flag a cell that is proven safe. The reason follows. */
  puzzleIsSafe?: string;
  /** The board shows a layout with a mine where the player tried to open. */
  puzzleMayBeMine?: string;
  /** The board shows a layout with no mine where the player tried to flag. */
  puzzleMayBeSafe?: string;
  /** The button that takes that layout away. */
  puzzleTryAgain?: string;
  puzzleRiskyGuess?: (risk: string) => string;
  puzzleBestGuess?: (risk: string) => string;
  /** The hint where nothing can be proven. */
  puzzleRisks?: string;
  /** The player chorded a number that has too few flags, or too many. */
  puzzleIdleChord?: (number: number, flags: number) => string;
}

/** The English words. */
export const puzzleLabels: Required<PuzzleLabels> = {
  puzzle: 'Minesweeper puzzle',
  puzzleTask: 'Open the cells that must be safe, and flag the cells that must be mines.',
  puzzleGuessTask: 'No cell is sure to be safe. Pick the one that is least likely to be a mine.',
  puzzleLeft: (safe, mines) =>
    [safe > 0 && `${safe} to open`, mines > 0 && `${mines} to flag`].filter(Boolean).join(', '),
  puzzleGuess: 'Make a guess',
  puzzleSolved: 'Solved',
  puzzleRight: 'Right.',
  puzzleIsMine: 'That cell is a mine.',
  puzzleIsSafe: 'That cell is safe.',
  puzzleMayBeMine:
    'That cell could be a mine. If the mines lay like this, every number would still be right.',
  puzzleMayBeSafe: 'That cell could be safe. If the mines lay like this, every number would still be right.',
  puzzleTryAgain: 'Try again',
  puzzleRiskyGuess: (risk) => `The chance of a mine there is ${risk}. Another cell is safer.`,
  puzzleBestGuess: (risk) => `Good guess. The chance of a mine there is ${risk}, and no cell is safer.`,
  puzzleRisks: 'Each figure is the chance of a mine, in percent.',
  puzzleIdleChord: (number, flags) =>
    `This ${number} touches ${flags === 0 ? 'no flag' : counted(flags, 'flag')}. It opens the cells around it only when it touches exactly ${number}.`,
};
