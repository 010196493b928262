// The reducer beside minesweeper-redux, and beside itself at other sizes.
import {
  createGame,
  gameLayout,
  gameReducer,
  type BoardSize,
  type GameState,
  type Point,
} from 'minesweeper-core';
import { createRequire } from 'node:module';
import { millisecondsEach, ratioRow, type Row } from './compare.ts';

interface PeerState {
  grid: { status: string; mineCount: number }[][];
}

interface Peer {
  gameReducer: (state: PeerState | undefined, action: object) => PeerState;
  startGame: (options: object) => object;
  revealCell: (options: { coordinate: Point }) => object;
}

const peer: Peer = createRequire(import.meta.resolve('./peers/package.json'))('minesweeper-redux');

const reveal = (state: GameState, cell: Point): GameState =>
  gameReducer(state, { type: 'reveal', x: cell.x, y: cell.y, at: 1 });
const peerReveal = (state: PeerState, coordinate: Point): PeerState =>
  peer.gameReducer(state, peer.revealCell({ coordinate }));
const middleOf = ({ width, height }: BoardSize): Point => ({ x: width >> 1, y: height >> 1 });

function deal(size: BoardSize, seed: number): GameState {
  return reveal(createGame({ difficulty: size, seed }), middleOf(size));
}

function peerDeal(size: BoardSize, seed: number): PeerState {
  const difficulty = { width: size.width, height: size.height, numMines: size.mines };
  return peerReveal(
    peer.gameReducer(undefined, peer.startGame({ difficulty, randSeed: seed })),
    middleOf(size),
  );
}

/** The covered numbers of a game, in an order that jumps about the board. */
function coveredNumbers(state: GameState): Point[] {
  const { width, height, rows } = state.view;
  const layout = gameLayout(state) ?? [];
  const cells = Array.from({ length: width * height }, (_, i) => (i * 7919) % (width * height));
  return cells
    .map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }))
    .filter(({ x, y }) => rows[y][x] === '.' && layout[y][x] === '.')
    .filter(({ x, y }) =>
      layout
        .slice(Math.max(y - 1, 0), y + 2)
        .some((row) => row.slice(Math.max(x - 1, 0), x + 2).includes('*')),
    );
}

/** Both reveal the same numbers one after another, on the board that the peer dealt. */
function revealNumbers(work: string, size: BoardSize, moves: number, goal: string): Row {
  const theirs = peerDeal(size, 1);
  const layout = theirs.grid.map((row) => row.map(({ mineCount }) => (mineCount < 0 ? '*' : '.')).join(''));
  const ours = reveal(createGame({ layout }), middleOf(size));
  const cells = coveredNumbers(ours).slice(0, 100);
  const [ourMs, peerMs] = millisecondsEach(
    () => cells.reduce(reveal, ours),
    () => cells.slice(0, moves).reduce(peerReveal, theirs),
  );
  return ratioRow(work, ourMs / cells.length, peerMs / moves, goal);
}

function overSeeds(run: (seed: number) => unknown): () => void {
  return () => [1, 2, 3, 4].forEach(run);
}

function dealAndFlood(): Row[] {
  const small = { width: 100, height: 100, mines: 10 };
  const [ours, theirs, large, middling] = millisecondsEach(
    overSeeds((seed) => deal(small, seed)),
    overSeeds((seed) => peerDeal(small, seed)),
    overSeeds((seed) => deal({ width: 1000, height: 1000, mines: 100 }, seed)),
    overSeeds((seed) => deal({ width: 316, height: 316, mines: 10 }, seed)),
  ).map((ms) => ms / 4);
  return [
    ratioRow('deal and flood 100 × 100, 10 mines', ours, theirs, '8× as fast'),
    ratioRow('deal and flood 1000 × 1000, beside ours on 316 × 316', large, middling, 'at most 15× the time'),
  ];
}

function heapBytes(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

function longGame(): Row[] {
  const size = { width: 1000, height: 1000, mines: 110_000 };
  const cells = coveredNumbers(deal(size, 1));
  const after = (moves: number): GameState => cells.slice(0, moves).reduce(reveal, deal(size, 1));
  const empty = heapBytes();
  const late = after(100_000);
  const [heap, json] = [heapBytes() - empty, JSON.stringify(late).length].map(
    (bytes) => `${(bytes / 1e6).toFixed(1)} MB`,
  );

  // 256 moves take in the log's new blocks at their true rate.
  const early = after(100);
  const [lateMs, earlyMs] = millisecondsEach(
    () => cells.slice(100_000, 100_256).reduce(reveal, late),
    () => cells.slice(100, 356).reduce(reveal, early),
  );
  return [
    ratioRow('the 100,000th move, beside our 100th', lateMs / 256, earlyMs / 256, 'at most 2× the time'),
    {
      work: 'state of 1000 × 1000 after 100,000 moves',
      ours: `${heap} of heap`,
      beside: '',
      result: `${json} as JSON`,
      goal: 'under 10 MB',
    },
  ];
}

export function benchReducer(): Row[] {
  return [
    revealNumbers('reveal one number, expert', { width: 30, height: 16, mines: 99 }, 100, '5× as fast'),
    revealNumbers(
      'reveal one number, 1000 × 1000',
      { width: 1000, height: 1000, mines: 110_000 },
      3,
      '3,000× as fast',
    ),
    ...dealAndFlood(),
    ...longGame(),
  ];
}
