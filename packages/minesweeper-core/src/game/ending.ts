import type { Rows } from '../board/rows.ts';
import { winsByFlags } from './options.ts';
import type { Draft } from './state.ts';

/** Ends the game as a win, if it is one. */
export function checkWin(game: Draft): void {
  const { view } = game;
  const allFlagged = view.minesLeft === 0 && game.wrongFlags === 0 && winsByFlags(game.options);
  if (view.status !== 'playing' || (game.safeLeft > 0 && !allFlagged)) return;
  view.status = 'won';
  view.minesLeft = 0;
  view.rows = redraw(game, (cell, isMine) => (isMine ? 'F' : cell));
}

/** Ends the game as a loss, showing the mines and crossing out the wrong flags. */
export function lose(game: Draft): void {
  game.view.status = 'lost';
  game.view.rows = redraw(game, (cell, isMine) => {
    if (cell === 'F') return isMine ? 'F' : '!';
    return isMine ? '*' : cell;
  });
}

function redraw({ view, uncovered }: Draft, draw: (cell: string, isMine: boolean) => string): Rows {
  return view.rows.map((row, y) =>
    row.replace(/[.?F]/g, (cell: string, x: number) => draw(cell, uncovered[y][x] === '*')),
  );
}
