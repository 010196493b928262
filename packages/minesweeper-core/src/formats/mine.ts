// JSMinesweeper's positions.
import { invalid } from '../board/errors.ts';
import { checkSize, type BoardSize } from '../board/size.ts';
import { readGrid, readLines } from './lines.ts';
import { checkFileSize, quote } from './source.ts';

/** What a player sees, with no layout behind it. It has the shape of the solver's `Position`. */
export interface FilePosition extends BoardSize {
  rows: readonly string[];
}

// A "×" that was saved in a code page reads as U+FFFD.
const SIZE_LINE = /^(\d+)\s*[x×\ufffd]\s*(\d+)\s*[x×\ufffd]\s*(\d+)$/i;

/** Reads a `.mine` file. A cell that it knows to be a mine becomes a flag. */
export function readMine(text: string): FilePosition {
  const reader = readLines('.mine', text);
  const line = reader.next() ?? '';
  const [width, height, mines] = SIZE_LINE.exec(line)?.slice(1).map(Number) ?? [];
  if (width === undefined) throw reader.error(`${quote(line)} is not a size such as "30x16x99"`);
  const size = checkFileSize(reader, { width, height, mines });
  const rows = readGrid(reader, size, '012345678HFM?');
  const known = rows.join('').replace(/[^M?]/g, '').length;
  if (known > mines) throw reader.error(`${known} cells are known mines, but the total is ${mines}`);
  return { ...size, rows: rows.map((row) => row.replaceAll('H', '.').replace(/[M?]/g, 'F')) };
}

/** A position or a view as a `.mine` file, which has no question marks. The mines of a lost game are kept. */
export function writeMine(position: FilePosition): string {
  const { width, height, mines } = checkSize(position);
  const { rows } = position;
  if (rows?.length !== height) throw invalid('invalid-size', 'rows.length', String(height), rows?.length);
  const lines = rows.map((row, y) => {
    if (row.length !== width || /[^0-8.F?*X!]/.test(row)) {
      throw invalid('invalid-size', `rows[${y}]`, `${width} characters of a view`, row);
    }
    return row.replace(/[.?]/g, 'H').replaceAll('!', 'F').replace(/[*X]/g, 'M');
  });
  return `${width}x${height}x${mines}\n${lines.join('\n')}\n`;
}
