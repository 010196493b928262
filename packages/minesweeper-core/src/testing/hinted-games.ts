import type { BoardSize } from '../board/size.ts';
import { createGame, gameReducer } from '../index.ts';
import { findHint, type Hint, type Position } from '../solver.ts';

/** Each position of a game that is played by its hints, with that hint. */
export function* hintedGame(size: BoardSize, seed: number | string): Generator<[Position, Hint]> {
  let game = gameReducer(createGame({ difficulty: size, seed }), { type: 'reveal', x: 3, y: 3 });
  while (game.view.status === 'playing') {
    const hint = findHint(game.view);
    yield [game.view, hint];
    for (const cell of hint.guess ? [hint.guess] : hint.safe)
      game = gameReducer(game, { type: 'reveal', x: cell.x, y: cell.y });
    for (const cell of hint.mines) game = gameReducer(game, { type: 'mark', ...cell });
  }
}
