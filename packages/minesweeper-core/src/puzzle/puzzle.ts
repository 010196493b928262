// Puzzles are found, not built: small games are played by their hints until one comes to the pattern.
import { neighbours, type Point } from '../board/cells.ts';
import { dealMines, protectedCells } from '../board/deal.ts';
import { checkChoice, invalid } from '../board/errors.ts';
import { layoutOf, uncover } from '../board/layout.ts';
import { createRandom, type Random } from '../board/random.ts';
import { withWorkspace, type Workspace } from '../solver/count/count.ts';
import { judgePosition } from '../solver/deduce/flags.ts';
import { chooseDeduction } from '../solver/deduce/hint.ts';
import { patterns, type Pattern } from '../solver/explain/pattern.ts';
import { pointsAt } from '../solver/explain/tell.ts';
import { cellsIn, MINE, SAFE, UNKNOWN } from '../solver/field.ts';
import type { Position } from '../solver/position.ts';
import type { SolverOptions, Steps } from '../solver/work.ts';
import { isLesson } from './lesson.ts';

/** The puzzle to make. */
export interface PuzzleRequest {
  pattern: Pattern;
  seed: string | number;
}

/** A small position to practise on, and its answer. */
export interface GeneratedPuzzle {
  /** Every flag in it is on a proven mine. */
  position: Position;
  /** The mines of the game that it comes from. */
  layout: string[];
  /** All the covered cells that can be proven safe. */
  safe: Point[];
  /** All the cells without a flag that can be proven to be mines. */
  mines: Point[];
}

/** Seven cells of 44 px fit across a phone. */
const WIDTH = 7;
const HEIGHT = 6;
const FEWEST_MINES = 7;
const MOST_MINES = 11;

/** `generatePuzzle`, in steps. */
export function generatePuzzleInSteps(
  request: PuzzleRequest,
  options?: SolverOptions,
): Steps<GeneratedPuzzle> {
  return withWorkspace(options, (workspace) => generate(workspace, request));
}

function* generate(workspace: Workspace, request: PuzzleRequest): Steps<GeneratedPuzzle> {
  if (!request || typeof request !== 'object') {
    throw invalid('invalid-option', 'request', '{ pattern, seed }', request);
  }
  const { pattern, seed } = request;
  checkChoice('invalid-option', 'pattern', patterns, pattern);
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw invalid('invalid-option', 'seed', 'a string or a finite number', seed);
  }
  const random = createRandom(`${pattern} ${seed}`);
  for (;;) {
    const puzzle = yield* playFor(workspace, pattern, random);
    if (puzzle) return puzzle;
  }
}

/** Deals a game, and plays it until it shows the pattern or needs a guess. */
function* playFor(
  workspace: Workspace,
  pattern: Pattern,
  random: Random,
): Steps<GeneratedPuzzle | undefined> {
  const size = { width: WIDTH, height: HEIGHT, mines: FEWEST_MINES + random(MOST_MINES - FEWEST_MINES + 1) };
  const start = { x: random(WIDTH), y: random(HEIGHT) };
  const board = uncover(WIDTH, HEIGHT, dealMines(size, protectedCells(size, start, 'opening'), random));
  const cells = board.map((row) => Array.from(row, () => '.'));
  function reveal({ x, y }: Point): void {
    if (cells[y][x] !== '.') return;
    cells[y][x] = board[y][x];
    if (board[y][x] === '0') neighbours(size, { x, y }).forEach(reveal);
  }

  reveal(start);
  for (;;) {
    const position = { ...size, rows: cells.map((row) => row.join('')) };
    const judged = yield* judgePosition(workspace, position);
    if (judged.outOfReach) throw judged.outOfReach;
    const found = yield* chooseDeduction(workspace, judged);
    if (!found) return undefined;
    const { seen, proven } = judged;
    if (isLesson(pattern, found, proven)) {
      const provenAs = (state: number): Point[] =>
        pointsAt(
          seen,
          cellsIn(proven, state).filter((cell) => seen.states[cell] === UNKNOWN),
        );
      return { position, layout: layoutOf(board), safe: provenAs(SAFE), mines: provenAs(MINE) };
    }
    for (const { x, y } of pointsAt(seen, found.mines)) cells[y][x] = 'F';
    pointsAt(seen, found.safe).forEach(reveal);
  }
}
