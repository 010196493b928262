import { isOnBoard, neighbours, type Point } from '../board/cells.ts';
import { dealMines } from '../board/deal.ts';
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
const SIZE = { width: 7, height: 6 };
const FEWEST_MINES = 7;
const MOST_MINES = 11;

/** Where a game starts, the cells that are kept out of the deal, and those of them that are mines. */
interface Plan {
  start: Point;
  kept: Point[];
  mines: Point[];
}

/** Deals a game and makes its first reveal, which is an opening. A `wall` is a line of a layout to face it. */
export function dealGame(random: Random, wall?: string): SmallGame {
  const size = { ...SIZE, mines: FEWEST_MINES + random(MOST_MINES - FEWEST_MINES + 1) };
  const { start, kept, mines } = wall
    ? planWall(random, wall)
    : { start: anyCell(random), kept: [], mines: [] };
  const indexOf = ({ x, y }: Point): number => y * SIZE.width + x;
  const free = new Set([start, ...neighbours(SIZE, start), ...kept].map(indexOf));
  const dealt = dealMines(
    { ...SIZE, mines: size.mines - mines.length },
    [...free].toSorted((a, b) => a - b),
    random,
  );
  const board = uncover(SIZE.width, SIZE.height, [...mines.map(indexOf), ...dealt]);
  const shown = board.map(() => Array<string>(SIZE.width).fill('.'));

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

function anyCell(random: Random): Point {
  return { x: random(SIZE.width), y: random(SIZE.height) };
}

/** Puts a wall anywhere, in any direction, with two clear lines before it. Its ends may lie off the board. */
function planWall(random: Random, wall: string): Plan {
  for (;;) {
    const first = anyCell(random);
    const [isUpright, side] = [random(2) === 0, 2 * random(2) - 1];
    const at = (along: number, away: number): Point =>
      isUpright
        ? { x: first.x + side * away, y: first.y + along - 1 }
        : { x: first.x + along - 1, y: first.y + side * away };
    const start = at(1 + random(wall.length - 2), 2);
    if (!isOnBoard(SIZE, start) || !isOnBoard(SIZE, at(wall.length - 2, 0))) continue;
    const line = (away: number): Point[] => Array.from(wall, (_, along) => at(along, away));
    const kept = [0, 1, 2].flatMap(line).filter((cell) => isOnBoard(SIZE, cell));
    return { start, kept, mines: line(0).filter((_, along) => wall[along] === '*') };
  }
}
