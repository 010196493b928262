// A layout drawn in a text file: a line a row, with "*" for a mine and "." or "0" for a safe cell.
import { MAX_SIDE } from '../board/size.ts';
import { checkRow, readLines } from './lines.ts';

/** The characters of a drawn layout. */
export const LAYOUT_CELLS = '*.0';

/** Whether a text starts with a row of a layout, and has the safe cell that every layout has. */
export function isPlainLayout(firstLine: string, text: string): boolean {
  return /^[*.0\s]+$/.test(firstLine) && /[.0]/.test(text);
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
  return layout;
}
