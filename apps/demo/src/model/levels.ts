import { levels, MAX_SIDE, type BoardSize, type Level } from 'minesweeper-core';
import * as v from 'valibot';

const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SIDE));

export const sizeSchema = v.pipe(
  v.object({ width: side, height: side, mines: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
  v.check(({ width, height, mines }) => mines < width * height),
);

const LEVELS: readonly Level[] = ['beginner', 'intermediate', 'expert'];

/** The sizes that have a button. */
export const PRESETS: readonly BoardSize[] = [
  ...LEVELS.map((level) => levels[level]),
  { width: 20, height: 20, mines: 70 },
  { width: 30, height: 20, mines: 100 },
];

export function isSameSize(a: BoardSize, b: BoardSize): boolean {
  return a.width === b.width && a.height === b.height && a.mines === b.mines;
}

export function levelOf(size: BoardSize): Level | undefined {
  return LEVELS.find((level) => isSameSize(levels[level], size));
}
