import type { Rows } from '../board/rows.ts';
import { readLog, type LoggedMove } from './log.ts';
import { playMove } from './moves.ts';
import { draftAt, elapsedMs, readyGame, type GameState } from './state.ts';

/** Takes back the last move by playing the ones before it again. The clock is not turned back. */
export function undo(state: GameState, at: number): GameState {
  const moves = readLog(state.log);
  if (state.view.status === 'paused' || state.view.status === 'generating' || !moves.pop()) return state;
  const hasStarted = moves.some((move) => move.type === 'reveal');
  const ready = readyGame(state.options, state.round, at);
  // Without its first reveal a game is dealt afresh, so the next first click is protected too.
  if (hasStarted || state.retried) ready.uncovered = state.uncovered;

  const game = draftAt(playLog(ready, moves), at);
  game.timeMs = hasStarted ? elapsedMs(state, at) : 0;
  game.retried = state.retried;
  game.undone = true;
  game.view.assisted = true;
  return game;
}

/** The same board from the start. */
export function retry(state: GameState, at: number): GameState {
  if (state.view.status === 'ready' || state.view.status === 'generating') return state;
  return knownBoard(readyGame(state.options, state.round + 1, at), state.uncovered);
}

/** A ready game, put on a board that was played before. */
export function knownBoard(ready: GameState, uncovered: Rows): GameState {
  return { ...ready, uncovered, retried: true, view: { ...ready.view, assisted: true } };
}

/** Plays logged moves, each at its reading of the clock. */
export function playLog(start: GameState, moves: readonly LoggedMove[]): GameState {
  return moves.reduce((game, move) => playMove({ ...game, timeMs: move.timeMs }, move, game.at), start);
}
