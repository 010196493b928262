/** A board as one string per row and one character per cell. */
export type Rows = readonly string[];

/** Whether a character of a view is an open cell. */
export function isOpen(cell: string): boolean {
  return cell >= '0' && cell <= '8';
}

/** Whether a reveal opens this character of a view: a flag protects its cell, a question mark does not. */
export function canOpen(cell: string): boolean {
  return cell === '.' || cell === '?';
}

/** The row with `cells` written over it from column `x`. */
export function overwrite(row: string, x: number, cells: string): string {
  return row.slice(0, x) + cells + row.slice(x + cells.length);
}

/** Calls `visit` for each place of a character, row by row. */
export function forEachCell(rows: Rows, cell: string, visit: (x: number, y: number) => void): void {
  rows.forEach((row, y) => {
    for (let x = row.indexOf(cell); x >= 0; x = row.indexOf(cell, x + 1)) visit(x, y);
  });
}

/** Rows from character codes, given row by row. */
export function rowsFromCodes(codes: Uint8Array, width: number): string[] {
  const rows: string[] = [];
  for (let start = 0; start < codes.length; start += width) {
    // Spreading a typed array goes through its iterator, which is several times slower.
    rows.push(Reflect.apply(String.fromCharCode, null, codes.subarray(start, start + width)));
  }
  return rows;
}
