import { invalid, MinesweeperError } from '../board/errors.ts';
import { uncoverLayout } from '../board/layout.ts';
import { isOpen, type Rows } from '../board/rows.ts';

/** What a position changes in the counters of a game. */
export interface PositionCounts {
  open: number;
  flags: number;
  wrongFlags: number;
}

/**
 * A copy of the `position` option, if it agrees with the checked layout and leaves a cell to open.
 * It may have wrong flags, and zeros with covered neighbours, since play leads to both.
 */
export function checkPositionOption(position: Rows, layout: Rows | undefined): string[] {
  if (!layout) throw invalid('invalid-option', 'layout', 'given along with position', layout);
  if (!Array.isArray(position))
    throw invalid('invalid-position', 'position', 'an array of strings', position);
  if (position.length !== layout.length) {
    throw invalid('invalid-position', 'position.length', `${layout.length} like the layout`, position.length);
  }
  const uncovered = uncoverLayout(layout);
  uncovered.forEach((numbers, y) => checkRow(position[y], numbers, y));
  if (uncovered.every((numbers, y) => isRowSolved(position[y], numbers))) {
    const message = 'position must leave a safe cell to open, but is already solved.';
    throw new MinesweeperError('invalid-position', message);
  }
  return [...position];
}

/** Counts the open cells and the flags of a checked position. */
export function countPosition(position: Rows, uncovered: Rows): PositionCounts {
  const counts = { open: 0, flags: 0, wrongFlags: 0 };
  position.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (isOpen(row[x])) counts.open++;
      if (row[x] === 'F') counts.flags++;
      if (row[x] === 'F' && uncovered[y][x] !== '*') counts.wrongFlags++;
    }
  });
  return counts;
}

function checkRow(row: string, numbers: string, y: number): void {
  const name = `position[${y}]`;
  if (typeof row !== 'string') throw invalid('invalid-position', name, 'a string', row);
  if (row.length !== numbers.length) {
    throw invalid('invalid-position', `${name}.length`, `${numbers.length} like the layout`, row.length);
  }
  for (let x = 0; x < row.length; x++) {
    const isMine = numbers[x] === '*';
    if ('.F?'.includes(row[x]) || (row[x] === numbers[x] && !isMine)) continue;
    const allowed = isMine
      ? `".", "F" or "?" on the layout's mine`
      : `".", "F", "?" or the layout's "${numbers[x]}"`;
    throw invalid('invalid-position', `${name}[${x}], the cell at x ${x}, y ${y},`, allowed, row[x]);
  }
}

function isRowSolved(row: string, numbers: string): boolean {
  return row.replace(/[.F?]/g, '*') === numbers;
}
