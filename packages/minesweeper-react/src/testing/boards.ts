// Games for stories and tests.
import { createGame, gameReducer, type GameAction, type GameState } from 'minesweeper-core';

/** A beginner board on which every move can be deduced after a first click at (0, 8). */
export const layout = [
  '..*....*.',
  '.........',
  '*...*....',
  '.....*..*',
  '.*.......',
  '......*..',
  '.........',
  '.......*.',
  '....*....',
];

/** A small board: a click at (0, 0) opens all but the two mines and the two cells below them. */
export const small = ['....*', '.....', '....*', '.....'];

export function reveal(x: number, y: number): GameAction {
  return { type: 'reveal', x, y };
}

export function flag(x: number, y: number): GameAction {
  return { type: 'mark', x, y, to: 'flag' };
}

/** The beginner board after some moves, a second apart, of which the last was made just now. */
export function played(...actions: GameAction[]): GameState {
  return actions
    .map((action, i) => ({ ...action, at: Date.now() - (actions.length - 1 - i) * 1000 }))
    .reduce(gameReducer, createGame({ layout }));
}

const opening = [
  reveal(0, 8),
  flag(1, 4),
  flag(4, 8),
  reveal(2, 4),
  reveal(3, 4),
  reveal(8, 5),
  reveal(4, 4),
];
const safeCells = layout.flatMap((row, y) =>
  row.split('').flatMap((cell, x) => (cell === '.' ? reveal(x, y) : [])),
);

export const fresh = played();
export const inPlay = played(...opening, { type: 'mark', x: 5, y: 3, to: 'question' });
export const lost = played(...opening, flag(3, 2), reveal(4, 2));
export const won = played(...safeCells);
