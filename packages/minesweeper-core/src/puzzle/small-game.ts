import { neighbours, type Point } from '../board/cells.ts';
import { dealMines, protectedCells } from '../board/deal.ts';
import { uncover } from '../board/layout.ts';
import type { Random } from '../board/random.ts';
import type { Position } from '../solver/position.ts';

/** A game of the size of a puzzle, for a player who makes no mistake. */
export interface SmallGame {
  /** The uncovered board. */
  board: string[];
  position: () => Position;
  /** Flags those of the cells that are mines, and opens the others. */
  play: (cells: Point[]) => void;
}

/** Seven cells of 44 px fit across a phone. */
const WIDTH = 7;
const HEIGHT = 6;
const FEWEST_MINES = 7;
const MOST_MINES = 11;

/** Deals a game fairly, and makes its first reveal, which is an opening. */
export function dealGame(random: Random): SmallGame {
  const size = { width: WIDTH, height: HEIGHT, mines: FEWEST_MINES + random(MOST_MINES - FEWEST_MINES + 1) };
  const start = { x: random(WIDTH), y: random(HEIGHT) };
  const board = uncover(WIDTH, HEIGHT, dealMines(size, protectedCells(size, start, 'opening'), random));
  const shown = board.map(() => Array<string>(WIDTH).fill('.'));

  function play(cells: Point[]): void {
    for (const { x, y } of cells) {
      if (shown[y][x] !== '.') continue;
      shown[y][x] = board[y][x] === '*' ? 'F' : board[y][x];
      if (board[y][x] === '0') play(neighbours(size, { x, y }));
    }
  }

  play([start]);
  return { board, play, position: () => ({ ...size, rows: shown.map((row) => row.join('')) }) };
}
