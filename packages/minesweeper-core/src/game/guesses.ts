import { invalid } from '../board/errors.ts';
import { isOpen, type Rows } from '../board/rows.ts';
import { logLength } from './log.ts';
import { placeMines, playMove } from './moves.ts';
import { draftAt, type GameState, type Guess, type HostTime, type OpeningMove } from './state.ts';

/** The grades that a guess can have. Saves store one as its place in this list. */
export const GUESS_GRADES = ['forcedGuess', 'needlessGuess', 'provableMine', 'notGraded'] as const;

/** The uncovered board as it was dealt, before any mine moved. */
export function dealtBoard(state: GameState): Rows {
  return state.dealt ?? state.uncovered;
}

/** Plays a move that was not proven safe, after moving the mines if the guess says so, and keeps a note of it. */
export function playGuess(
  state: GameState,
  move: OpeningMove,
  { grade, uncovered }: Omit<Guess, 'move'>,
  at: HostTime,
): GameState {
  const game = draftAt(state, at);
  game.guesses = [
    ...(state.guesses ?? []),
    { move: logLength(state.log), grade, ...(uncovered && { uncovered }) },
  ];
  if (uncovered) {
    checkNumbers(state.view.rows, uncovered);
    game.dealt = dealtBoard(state);
    placeMines(game, uncovered);
  }
  return withGuess(playMove(game, move, at), move, grade);
}

/** The state with its last move shown as a guess. */
export function withGuess(state: GameState, { type, x, y }: OpeningMove, grade: Guess['grade']): GameState {
  return { ...state, view: { ...state.view, guess: { type, x, y, grade } } };
}

function checkNumbers(rows: Rows, uncovered: Rows): void {
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (!isOpen(row[x]) || row[x] === uncovered[y][x]) continue;
      throw invalid(
        'invalid-layout',
        `The layout's cell at x ${x}, y ${y}`,
        `the open ${row[x]}`,
        uncovered[y][x],
      );
    }
  });
}
