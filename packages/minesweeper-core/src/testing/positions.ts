import fc from 'fast-check';
import { dealMines } from '../board/deal.ts';
import { uncover } from '../board/layout.ts';
import { createRandom } from '../board/random.ts';
import type { BoardSize } from '../board/size.ts';
import type { Position } from '../solver/position.ts';

/** A drawn position. */
export function position(mines: number, ...rows: string[]): Position {
  return { width: rows[0].length, height: rows.length, mines, rows };
}

/** A random board with some per cent of its safe cells open, and of its covered cells flagged, at random. */
export function scattered(size: BoardSize, seed: number, opened: number, flagged = 0): Position {
  const random = createRandom(String(seed));
  const cover = (cell: string): string => {
    if (cell !== '*' && random(100) < opened) return cell;
    return random(100) < (cell === '*' ? flagged : flagged / 8) ? 'F' : '.';
  };
  const board = uncover(size.width, size.height, dealMines(size, [], random));
  return { ...size, rows: board.map((row) => Array.from(row, cover).join('')) };
}

/** Positions with few enough layouts to list them all. */
export const smallPositions: fc.Arbitrary<Position> = fc
  .record({
    width: fc.integer({ min: 2, max: 6 }),
    height: fc.integer({ min: 1, max: 4 }),
    density: fc.integer({ min: 10, max: 45 }),
    opened: fc.integer({ min: 35, max: 80 }),
    flagged: fc.constantFrom(0, 60, 100),
    seed: fc.nat(),
  })
  .map(({ width, height, density, opened, flagged, seed }) => {
    const mines = Math.floor((width * height * density) / 100);
    return scattered({ width, height, mines }, seed, opened, flagged);
  });

/** The code of the error that a call throws. */
export function codeOf(call: () => unknown): unknown {
  try {
    call();
  } catch (error) {
    return error instanceof Error && 'code' in error ? error.code : error;
  }
  return 'no error';
}
