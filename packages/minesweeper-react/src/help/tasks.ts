// What the solver works out for a game, one function a task. It loads with the first of them.
import {
  gameLayout,
  gameOptions,
  MAX_SOLVER_CELLS,
  MinesweeperError,
  type BoardSize,
  type GameState,
  type LayoutRequest,
  type OpeningMove,
  type Point,
  type Ruling,
  type RulingRequest,
} from 'minesweeper-core';
import type { Hint, Mistake, Position } from 'minesweeper-core/solver';
import type { WorkControl } from '../worker/slices.ts';
import { solve } from '../worker/solve.ts';

const NOTHING_TO_DECIDE: Hint = {
  kind: 'none',
  safe: [],
  mines: [],
  numbers: [],
  knownMines: [],
  wrongFlags: [],
};
/** Autoplay makes one move at a time for each so many cells, so that a large board ends too. */
const CELLS_PER_AUTOPLAY_MOVE = 600;

/** The no-guess board that a game waits for. */
export function layoutFor(request: LayoutRequest, control: WorkControl): Promise<string[]> {
  checkSize(request);
  return solve('generateNoGuess', request, control);
}

/** The ruling that a fair or strict game waits for. */
export function rulingFor(request: RulingRequest, control: WorkControl): Promise<Ruling> {
  return solve('ruleOnMove', request, control);
}

/** What could be known before a move that lost. */
export function mistakeFor(position: Position, move: OpeningMove, control: WorkControl): Promise<Mistake> {
  return solve('explainMistake', { position, move }, control);
}

/** The hint for a game. */
export async function hintFor(state: GameState, control: WorkControl): Promise<Hint> {
  return startOf(state) ? { ...NOTHING_TO_DECIDE } : solve('findHint', state.view, control);
}

/** Each cell's chance of being a mine. */
export function risksFor(position: Position, control: WorkControl): Promise<Float64Array> {
  checkSize(position);
  return solve('mineProbabilities', position, control);
}

/** The cells that autoplay reveals next. */
export async function revealsFor(state: GameState, control: WorkControl): Promise<Point[]> {
  const { view } = state;
  checkSize(view);
  const start = startOf(state);
  const cells = start ? [start] : await solve('bestMoves', view, control);
  return cells.slice(0, Math.ceil((view.width * view.height) / CELLS_PER_AUTOPLAY_MOVE));
}

function checkSize({ width, height }: BoardSize): void {
  if (width * height <= MAX_SOLVER_CELLS) return;
  const message = `The solver takes up to ${MAX_SOLVER_CELLS} cells, but this board has ${width * height}. Choose a smaller one.`;
  throw new MinesweeperError('too-large', message);
}

/**
 * Where to make a first reveal that needs no solver: the start cell, or one that the first-click rule protects.
 * A corner wins most where it is only safe, and a cell further in where it is an opening.
 */
function startOf(state: GameState): Point | undefined {
  const { status, start, width, height } = state.view;
  const { firstClick, noGuess } = gameOptions(state);
  if (start) return start;
  if (status !== 'ready' || (!noGuess && firstClick === 'any') || gameLayout(state)) return undefined;
  const inset = noGuess || firstClick === 'opening' ? 3 : 0;
  return { x: Math.min(inset, width >> 1), y: Math.min(inset, height >> 1) };
}
