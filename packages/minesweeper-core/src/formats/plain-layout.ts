// A layout drawn in a text file: a line a row, with "*" for a mine and "." or "0" for a safe cell.
import { minesOf } from '../board/layout.ts';
import { MAX_SIDE } from '../board/size.ts';
import { checkRow, readLines } from './lines.ts';
import { checkFileSize } from './source.ts';

/** The characters of a drawn layout. */
export const LAYOUT_CELLS = '*.0';

/** Whether a file's first line is a row of a layout. */
export function isPlainLayout(firstLine: string): boolean {
  return /^[*.0\s]+$/.test(firstLine);
}

/** Reads a drawn layout. */
export function readPlainLayout(text: string): string[] {
  const reader = readLines('Layout', text);
  const layout: string[] = [];
  for (let line = reader.next(); line !== undefined; line = reader.next()) {
    const width = layout[0]?.length ?? line.replace(/\s+/g, '').length;
    if (width > MAX_SIDE || layout.length === MAX_SIDE) {
      throw reader.error(`the board is larger than ${MAX_SIDE} × ${MAX_SIDE}`, 'too-large');
    }
    layout.push(checkRow(reader, line, width, LAYOUT_CELLS).replaceAll('0', '.'));
  }
  checkFileSize(reader, { width: layout[0].length, height: layout.length, mines: minesOf(layout).length });
  return layout;
}
