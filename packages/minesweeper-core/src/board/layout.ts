import { invalid } from './errors.ts';
import { forEachCell, rowsFromCodes, type Rows } from './rows.ts';
import { checkRange, checkSize, MAX_SIDE, type BoardSize } from './size.ts';

const ZERO = 48;
const MINE = 42;

/** The size of a layout, if it is a rectangle of '*' and '.' within the limits. */
export function checkLayout(layout: Rows): BoardSize {
  if (!Array.isArray(layout)) throw invalid('invalid-layout', 'layout', 'an array of strings', layout);
  const height = layout.length;
  checkRange('invalid-layout', 'layout.length', height, 1, MAX_SIDE);
  const width = layout[0]?.length;
  for (const [y, row] of layout.entries()) {
    const name = `layout[${y}]`;
    if (typeof row !== 'string') throw invalid('invalid-layout', name, 'a string', row);
    checkRange('invalid-layout', `${name}.length`, row.length, 1, MAX_SIDE);
    if (row.length !== width) {
      throw invalid('invalid-layout', `${name}.length`, `${width} like the first row`, row.length);
    }
    const x = row.search(/[^*.]/);
    if (x >= 0) throw invalid('invalid-layout', `${name}[${x}]`, '"*" or "."', row[x]);
  }
  return checkSize({ width, height, mines: minesOf(layout).length });
}

/** The mines of a layout or of an uncovered board, each as `y * width + x`. */
export function minesOf(layout: Rows): number[] {
  const mines: number[] = [];
  forEachCell(layout, '*', (x, y) => mines.push(y * layout[0].length + x));
  return mines;
}

/** The uncovered board for mines given as `y * width + x`: '*' for a mine, else the cell's number. */
export function uncover(width: number, height: number, mines: readonly number[]): string[] {
  const codes = new Uint8Array(width * height).fill(ZERO);
  for (const mine of mines) {
    const x = mine % width;
    // A typed array ignores the writes above the first row and below the last.
    for (let cell = mine - width; cell <= mine + width; cell += width) {
      if (x > 0) codes[cell - 1]++;
      codes[cell]++;
      if (x < width - 1) codes[cell + 1]++;
    }
  }
  for (const mine of mines) codes[mine] = MINE;
  return rowsFromCodes(codes, width);
}

/** The uncovered board of a layout. */
export function uncoverLayout(layout: Rows): string[] {
  return uncover(layout[0].length, layout.length, minesOf(layout));
}

/** The uncovered board of a layout that was asked for. Throws unless it has the size that was asked. */
export function uncoverAnswer(layout: Rows, size: BoardSize): string[] {
  const [asked, given] = [size, checkLayout(layout)].map(
    ({ width, height, mines }) => `${width} × ${height} with ${mines} mines`,
  );
  if (given !== asked) throw invalid('invalid-layout', 'layout', asked, given);
  return uncoverLayout(layout);
}

/** A layout with its numbers: `'*'` for a mine, and else how many mines are around. Throws if it is not one. */
export function numberLayout(layout: readonly string[]): string[] {
  checkLayout(layout);
  return uncoverLayout(layout);
}

/** The layout of an uncovered board. */
export function layoutOf(uncovered: Rows): string[] {
  return uncovered.map((row) => row.replace(/\d/g, '.'));
}
