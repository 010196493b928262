// Whether a typed grid is a layout or a position, and whether it is a sound one.
import { minesOf, uncoverLayout } from '../board/layout.ts';
import { isOpen } from '../board/rows.ts';
import { levels } from '../board/size.ts';
import { RANKED_LEVELS } from '../stats/ranked-levels.ts';
import { BoardTextError } from './board-problem.ts';
import { NUMBERS, type Grid, type Legend } from './cell-symbols.ts';
import type { FilePosition } from './mine.ts';

/** What a typed board can be. */
export type TypedBoard = { kind: 'layout'; layout: string[] } | { kind: 'position'; position: FilePosition };

/** The mine total as the text states it, and as the caller gave it. */
export interface Totals {
  stated?: number;
  given?: number;
}

/** A dot is safe in a layout and covered in a position, a dash is only safe, and `#` is only covered. */
export const LEGEND: Legend = {
  ...NUMBERS,
  '*': '* x b 💣 💥 :bomb: :boom:',
  '.': '.',
  '-': '- – —',
  '#': '# ? h u ⬜ ◻ ◽ 🟦 :white_large_square: :blue_square:',
  F: 'f m ! 🚩 ⛳ 🏁 🏳 🏴 :triangular_flag_on_post: :triangular_flag:',
};

/** What a grid in the characters of `LEGEND` is. A mix of symbols that has no one meaning is refused. */
export function interpretGrid(grid: Grid, totals: Totals): TypedBoard {
  const cells = grid.rows.join('');
  const has = (pattern: RegExp): boolean => pattern.test(cells);

  if (has(/\*/)) {
    if (has(/[#F]/) || (has(/\./) && has(/[1-8]/))) throw misplaced('mineInPosition', grid, '*');
    // Among numbers a dash is a zero. Without them a zero is any safe cell.
    const rows = grid.rows.map((row) => (has(/[1-8]/) ? row.replaceAll('-', '0') : row.replaceAll('0', '.')));
    return checkedLayout(rows, totals.stated);
  }
  if (!has(/[^01]/)) {
    const rows = grid.rows.map((row) => row.replaceAll('0', '.').replaceAll('1', '*'));
    return checkedLayout(rows, totals.stated);
  }
  if (!has(/[^.-]/) && !(totals.stated ?? totals.given)) return checkedLayout(grid.rows, totals.stated);
  if (has(/-/)) throw misplaced('unclearSymbol', grid, '-');
  if (!has(/[.#F]/)) throw new BoardTextError({ kind: 'onlyNumbers' });
  const rows = grid.rows.map((row) => row.replaceAll('#', '.'));
  return checkedPosition(rows, totals);
}

/** The layout of rows with `*` for a mine. Their numbers, and the total if one is stated, must agree with it. */
export function checkedLayout(rows: readonly string[], stated?: number): TypedBoard {
  const layout = rows.map((row) => row.replace(/[^*]/g, '.'));
  for (const [y, numbers] of uncoverLayout(layout).entries()) {
    const x = numbers.split('').findIndex((number, at) => isOpen(rows[y][at]) && rows[y][at] !== number);
    if (x < 0) continue;
    throw new BoardTextError({ kind: 'wrongNumber', x, y, shown: +rows[y][x], mines: +numbers[x] });
  }
  const mines = minesOf(layout).length;
  if (stated !== undefined && stated !== mines)
    throw new BoardTextError({ kind: 'wrongTotal', stated, mines });
  checkRoom(mines, rows);
  return { kind: 'layout', layout };
}

/** The position of rows as in a view. Whether any layout fits its numbers is the solver's to say. */
export function checkedPosition(rows: string[], { stated, given }: Totals): TypedBoard {
  const [width, height] = [rows[0].length, rows.length];
  const level = [...Object.values(levels), ...RANKED_LEVELS].find((size) =>
    hasSides({ width, height }, size.width, size.height),
  );
  const mines = stated ?? given ?? level?.mines;
  if (mines === undefined) throw new BoardTextError({ kind: 'minesUnknown', width, height });
  checkRoom(mines, rows);
  return { kind: 'position', position: { width, height, mines, rows } };
}

/** Whether a board has these two sides, in either order. */
export function hasSides({ width, height }: Pick<Grid, 'width' | 'height'>, a: number, b: number): boolean {
  return (a === width && b === height) || (a === height && b === width);
}

function checkRoom(mines: number, rows: readonly string[]): void {
  const cells = rows[0].length * rows.length;
  if (mines >= cells) throw new BoardTextError({ kind: 'tooManyMines', mines, cells });
}

function misplaced(kind: 'mineInPosition' | 'unclearSymbol', grid: Grid, cell: string): BoardTextError {
  const y = grid.rows.findIndex((row) => row.includes(cell));
  const x = grid.rows[y].indexOf(cell);
  return new BoardTextError({ kind, x, y, symbol: grid.symbolAt(x, y) });
}
