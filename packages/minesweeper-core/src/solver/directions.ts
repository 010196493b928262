import type { Point } from '../board/cells.ts';

/**
 * The ways to a cell's eight neighbours, column by column, so that `7 - direction` is the way back.
 * A set of neighbours is a mask with one bit for each direction.
 */
export const DIRECTIONS: readonly Point[] = squareAround(1);

const SIZES = Uint8Array.from({ length: 256 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);

/** The ways to the other cells within `reach` columns and rows, column by column. */
export function squareAround(reach: number): Point[] {
  const ways: Point[] = [];
  for (let x = -reach; x <= reach; x++) {
    for (let y = -reach; y <= reach; y++) if (x !== 0 || y !== 0) ways.push({ x, y });
  }
  return ways;
}

/** How many directions a mask holds. */
export function sizeOfMask(mask: number): number {
  return SIZES[mask];
}

/** The first direction of a mask. `mask &= mask - 1` drops it. */
export function firstDirection(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The mask by which a neighbour in this direction points back. */
export function wayBack(direction: number): number {
  return 128 >> direction;
}
