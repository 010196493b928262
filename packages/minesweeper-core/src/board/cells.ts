import type { BoardSize } from './size.ts';

/** The cell at column `x` and row `y`, both from 0. */
export interface Point {
  x: number;
  y: number;
}

/** Whether `x` and `y` name a cell of the board. */
export function isOnBoard({ width, height }: Pick<BoardSize, 'width' | 'height'>, { x, y }: Point): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height;
}

/** The up to eight cells around a cell, row by row. */
export function neighbours({ width, height }: Pick<BoardSize, 'width' | 'height'>, cell: Point): Point[] {
  const found: Point[] = [];
  for (let y = Math.max(cell.y - 1, 0); y <= cell.y + 1 && y < height; y++) {
    for (let x = Math.max(cell.x - 1, 0); x <= cell.x + 1 && x < width; x++) {
      if (x !== cell.x || y !== cell.y) found.push({ x, y });
    }
  }
  return found;
}
