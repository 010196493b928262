import { isOnBoard, neighbours, type Point } from '../board/cells.ts';
import { dealMines, protectedCells } from '../board/deal.ts';
import { checkChoice } from '../board/errors.ts';
import { uncover } from '../board/layout.ts';
import { createRandom } from '../board/random.ts';
import { canOpen, forEachCell, isOpen, overwrite, type Rows } from '../board/rows.ts';
import type { Mark, Move } from './actions.ts';
import { checkWin, lose } from './ending.ts';
import { flood } from './flood.ts';
import { logMove, type MoveKind } from './log.ts';
import { draftAt, type Draft, type GameState } from './state.ts';

const MARKS: Record<Mark, string> = { flag: 'F', question: '?', covered: '.' };

/** The game after a move at the host's time `at`, or the same state if the move does nothing. */
export function playMove(state: GameState, move: Move, at: number): GameState {
  const { view } = state;
  if ((view.status !== 'playing' && view.status !== 'ready') || !isOnBoard(view, move)) return state;
  if (move.type === 'mark') return mark(state, move, move.to, at);
  return move.type === 'reveal' ? reveal(state, move, at) : chord(state, move, at);
}

function reveal(state: GameState, cell: Point, at: number): GameState {
  if (!canOpen(state.view.rows[cell.y][cell.x])) return state;
  const game = draftAt(state, at);
  if (game.uncovered.length === 0) {
    const { difficulty: size, firstClick, seed, noGuess } = game.options;
    if (noGuess) {
      game.view.status = 'generating';
      game.start = { x: cell.x, y: cell.y };
      return game;
    }
    const mines = dealMines(size, protectedCells(size, cell, firstClick), createRandom(seed));
    placeMines(game, uncover(size.width, size.height, mines));
  }
  game.view.status = 'playing';
  open(game, [cell]);
  return finish(game, 'reveal', cell);
}

function chord(state: GameState, cell: Point, at: number): GameState {
  const { rows } = state.view;
  const around = neighbours(state.view, cell);
  const flags = around.filter(({ x, y }) => rows[y][x] === 'F').length;
  const targets = around.filter(({ x, y }) => canOpen(rows[y][x]));
  if (rows[cell.y][cell.x] !== String(flags) || targets.length === 0) return state;
  const game = draftAt(state, at);
  open(game, targets);
  return finish(game, 'chord', cell);
}

function mark(state: GameState, { x, y }: Point, to: Mark | undefined, at: number): GameState {
  const { questionMarks } = state.options;
  const before = state.view.rows[y][x];
  const next = to ?? nextMark(before, questionMarks);
  const after = MARKS[checkChoice<Mark>('invalid-action', 'to', ['flag', 'question', 'covered'], next)];
  if (isOpen(before) || after === before || (next === 'question' && !questionMarks)) return state;

  const game = draftAt(state, at);
  const flagsAdded = Number(after === 'F') - Number(before === 'F');
  // On a tall board, `with` is many times slower than a slice.
  const rows = game.view.rows.slice();
  rows[y] = overwrite(rows[y], x, after);
  game.view.rows = rows;
  game.view.minesLeft -= flagsAdded;
  if (game.uncovered[y]?.[x] !== '*') game.wrongFlags += flagsAdded;
  return finish(game, next, { x, y });
}

/** The mark that follows a character of a view in the cycle. */
export function nextMark(cell: string, questionMarks: boolean): Mark {
  if (cell === '.') return 'flag';
  return cell === 'F' && questionMarks ? 'question' : 'covered';
}

/** Gives the game its mines. Until then every flag counted as wrong. */
export function placeMines(game: Draft, uncovered: Rows): void {
  game.uncovered = uncovered;
  forEachCell(game.view.rows, 'F', (x, y) => {
    if (uncovered[y][x] === '*') game.wrongFlags--;
  });
}

function open(game: Draft, cells: readonly Point[]): void {
  const rows = game.view.rows.slice();
  let exploded = false;
  for (const { x, y } of cells) {
    if (game.uncovered[y][x] === '*') {
      rows[y] = overwrite(rows[y], x, 'X');
      exploded = true;
    } else {
      game.safeLeft -= flood(rows, game.uncovered, x, y);
    }
  }
  game.view.rows = rows;
  if (exploded) lose(game);
}

function finish(game: Draft, kind: MoveKind, { x, y }: Point): GameState {
  game.log = logMove(game.log, kind, x, y, game.timeMs);
  checkWin(game);
  return game;
}
