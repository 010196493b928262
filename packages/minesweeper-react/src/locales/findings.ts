import { counted } from './game.ts';

/** The words for what the solver finds in a position. */
export interface FindingLabels {
  /** The name of the panel. */
  findings?: string;
  /** Stands beside the counter of the mines that are left. */
  minesInAll?: (mines: number) => string;
  /** One number has more mines than cells around it, or fewer than the flags that count as mines. */
  numberUnmet?: (number: number, has: 'tooFewCells' | 'tooManyFlags') => string;
  /** Several numbers cannot all be right, with these flags beside them that count as mines. */
  numbersClash?: (numbers: number, flags: number) => string;
  /** No layout of the numbers has this total. Theirs have `fewest` to `most` mines. */
  totalClash?: (mines: number, fewest: number, most: number) => string;
  /** The description of a cell that is part of a contradiction. */
  clashRole?: string;
  /** How many cells are proven safe. */
  safeCells?: (cells: number) => string;
  /** Flags that the numbers do not prove, and that so show a risk. */
  unprovenFlags?: (flags: number) => string;
  /** The answers for a cell that is asked about. The first two go before the reason. */
  cellIsSafe?: (row: number, column: number) => string;
  cellIsMine?: (row: number, column: number) => string;
  cellIsUnproven?: (row: number, column: number, risk: string) => string;
  /** The button that leaves such an answer. */
  backToHint?: string;
}

/** The English words. */
export const findingLabels: Required<FindingLabels> = {
  findings: 'Analysis',
  minesInAll: (mines) => `${counted(mines, 'mine')} in all`,
  numberUnmet: (number, has) =>
    has === 'tooFewCells'
      ? `The marked ${number} has too few covered cells around it for its ${counted(number, 'mine')}.`
      : `The marked ${number} has too many flags around it.`,
  numbersClash: (numbers, flags) =>
    `The ${numbers} marked numbers contradict each other${flags > 0 ? ', if the marked flags are mines' : ''}. Check them and the cells around them.`,
  totalClash(mines, fewest, most) {
    if (mines < fewest)
      return `This board needs at least ${counted(fewest, 'mine')}, but its total is ${mines}.`;
    if (mines > most)
      return `This board has room for at most ${counted(most, 'mine')}, but its total is ${mines}.`;
    return `No layout of these numbers has exactly ${counted(mines, 'mine')}. Check the total.`;
  },
  clashRole: 'Contradiction',
  safeCells: (cells) =>
    cells === 1
      ? 'One cell is proven safe: it shows a risk of 0.'
      : `${cells} cells are proven safe: they show a risk of 0.`,
  unprovenFlags: (flags) =>
    flags === 1
      ? 'The numbers do not prove one of the flags. Its small figure is its chance of being a mine.'
      : `The numbers do not prove ${flags} of the flags. The small figure on each is its chance of being a mine.`,
  cellIsSafe: (row, column) => `Row ${row}, column ${column} is safe, and here is why.`,
  cellIsMine: (row, column) => `Row ${row}, column ${column} is a mine, and here is why.`,
  cellIsUnproven: (row, column, risk) =>
    `Row ${row}, column ${column} cannot be proven either way. Its risk is ${risk}.`,
  backToHint: 'Back to the hint',
};
