import { invalid, MinesweeperError } from '../board/errors.ts';
import { forEachCell } from '../board/rows.ts';
import { checkSize, MAX_SOLVER_CELLS, type BoardSize } from '../board/size.ts';
import { cellAt, createField, decide, queueIfDecisive, OPEN, settle, UNKNOWN, type Field } from './field.ts';
import { pauseAfter, type Steps, type Work } from './work.ts';

/** What a player sees. A game's view is one. Marks count as covered cells, since they may be wrong. */
export interface Position {
  width: number;
  height: number;
  /** All the mines of the board, flagged or not. */
  mines: number;
  rows: readonly string[];
  /** Takes each flag to be a mine, as for a position whose mines are known from elsewhere. The default is `false`. */
  flagsAreMines?: boolean;
}

const ZERO = 48;
const NUMBERS_AT_ONCE = 2000;

/** The error for a position that no layout fits. */
export function impossible(): MinesweeperError {
  const message = 'No layout fits this position. Check its numbers and its mine count.';
  return new MinesweeperError('impossible-position', message);
}

/** Throws if the board is past the limit of the work that counts all its layouts. */
export function checkSolverSize({ width, height }: Pick<BoardSize, 'width' | 'height'>): void {
  if (width * height > MAX_SOLVER_CELLS) {
    throw invalid(
      'too-large',
      'width × height',
      `at most ${MAX_SOLVER_CELLS} for the solver`,
      width * height,
    );
  }
}

/** The size of a position, if it is within the limits and has its rows. */
export function checkPosition(position: Position): BoardSize {
  if (!position || typeof position !== 'object') {
    throw invalid('invalid-position', 'position', '{ width, height, mines, rows }', position);
  }
  const size = checkSize(position);
  const { rows } = position;
  if (!Array.isArray(rows)) throw invalid('invalid-position', 'rows', 'an array of strings', rows);
  if (rows.length !== size.height) {
    throw invalid('invalid-position', 'rows.length', `${size.height} like the height`, rows.length);
  }
  return size;
}

/** The field of a checked position, with nothing decided yet but the flags that count as mines. */
export function* readPosition(work: Work, position: Position): Steps<Field> {
  const { width, height, rows } = position;
  const field = createField(position);
  for (let y = 0; y <= height; y++) {
    if (y < height) readRow(field, rows[y], y);
    if (y > 0) findUnknowns(field, y - 1);
    if (pauseAfter(work, 4 * width)) yield;
  }
  if (position.flagsAreMines) forEachCell(rows, 'F', (x, y) => decide(field, cellAt(field, x, y), true));
  return field;
}

/** Decides whatever single numbers decide, and throws if one of them cannot be met. */
export function* settleInSteps(work: Work, field: Field): Steps<void> {
  while (field.unsettled.length > 0) {
    const before = field.unknownLeft;
    if (!settle(field, NUMBERS_AT_ONCE)) throw impossible();
    if (pauseAfter(work, 100 + 30 * (before - field.unknownLeft))) yield;
  }
  if (field.minesLeft < 0 || field.minesLeft > field.unknownLeft) throw impossible();
}

function readRow(field: Field, row: string, y: number): void {
  const { width, states, needs } = field;
  if (typeof row !== 'string' || row.length !== width) {
    throw invalid('invalid-position', `rows[${y}]`, `a string of ${width} cells`, row);
  }
  const start = cellAt(field, 0, y);
  for (let x = 0; x < width; x++) {
    const number = row.charCodeAt(x) - ZERO;
    if (number >= 0 && number <= 8) {
      states[start + x] = OPEN;
      needs[start + x] = number;
    } else if (row[x] === '.' || 'F?*X!'.includes(row[x])) {
      states[start + x] = UNKNOWN;
      field.unknownLeft++;
    } else {
      throw invalid('invalid-position', `rows[${y}][${x}]`, 'a digit from 0 to 8 or one of .F?*X!', row[x]);
    }
  }
}

/** Slides a 3 × 3 window along a row, one bit a cell, which less its middle is the mask of unknown neighbours. */
function findUnknowns(field: Field, y: number): void {
  const { width, states, unknowns } = field;
  const stride = width + 2;
  const start = cellAt(field, 0, y);
  let window = 0;
  for (let ahead = start; ahead <= start + width; ahead++) {
    const above = +(states[ahead - stride] === UNKNOWN);
    const beside = +(states[ahead] === UNKNOWN);
    const below = +(states[ahead + stride] === UNKNOWN);
    window = (window >> 3) | (above << 6) | (beside << 7) | (below << 8);
    unknowns[ahead - 1] = (window & 15) | ((window >> 5) << 4);
    if (states[ahead - 1] === OPEN) queueIfDecisive(field, ahead - 1);
  }
}
