import { createGame, gameReducer, type GameState, type Point } from 'minesweeper-core';
import { findHint, mineProbabilities, type Position } from 'minesweeper-core/solver';

interface Task {
  position: Position;
  layout: readonly string[];
  safe: readonly Point[];
  mines: readonly Point[];
}

/** Whether proven moves on the cells of a task, and no others, finish it. */
export function isProvable({ position, layout, safe, mines }: Task): boolean {
  let game = createGame({ layout, position: position.rows });
  for (;;) {
    const { rows } = game.view;
    const risks = mineProbabilities({ ...position, rows });
    const riskOf = ({ x, y }: Point): number => risks[y * position.width + x];
    const left = safe.filter(({ x, y }) => rows[y][x] === '.');
    const next = left.find((cell) => riskOf(cell) === 0);
    if (!next) return left.length === 0 && mines.every((cell) => riskOf(cell) === 1);
    game = gameReducer(game, { type: 'reveal', ...next });
  }
}

/** Plays on as far as single numbers show the way, which is what the first three lessons teach. */
export function playByTwoRules(start: GameState): GameState {
  let game = start;
  for (let hint = findHint(game.view); hint.kind === 'oneNumber'; hint = findHint(game.view)) {
    for (const cell of hint.mines) game = gameReducer(game, { type: 'mark', ...cell, to: 'flag' });
    for (const cell of hint.safe) game = gameReducer(game, { type: 'reveal', ...cell });
  }
  return game;
}
