import type { Rows } from '../board/rows.ts';
import { lineageOf } from './lineage.ts';
import { logLength, readLog, type LoggedMove } from './log.ts';
import { playMove } from './moves.ts';
import type { ResolvedOptions } from './options.ts';
import { draftAt, elapsedMs, readyGame, type Draft, type GameState, type HostTime } from './state.ts';

/** Takes back the last move. The clock is not turned back. */
export function undo(state: GameState, at: HostTime): GameState {
  const { status } = state.view;
  const keptMoves = logLength(state.log) - 1;
  if (status === 'paused' || status === 'generating' || keptMoves < 0) return state;

  const game = rewind(state, keptMoves);
  const { origin, undos } = lineageOf(state);
  game.lineage = { origin, undos: undos + 1, keptMoves };
  game.at = at;
  game.timeMs = game.view.status === 'ready' ? 0 : elapsedMs(state, at ?? undefined);
  // A mark that is taken back before the game has started has told the player nothing.
  if (status !== 'ready') {
    game.undone = true;
    game.view.assisted = true;
  }
  return game;
}

/** The game after its first `moveCount` moves, which are played again. */
export function rewind(state: GameState, moveCount: number): Draft {
  const moves = readLog(state.log).slice(0, moveCount);
  const ready = readyGame(state.options, state.round, lineageOf(state));
  // Without its first reveal a game is dealt afresh, so the next first click is protected too.
  if (state.retried || moves.some((move) => move.type !== 'mark')) ready.uncovered = state.uncovered;
  ready.retried = state.retried;
  ready.undone = state.undone;
  ready.view.assisted = state.view.assisted;
  return draftAt(playLog(ready, moves), null);
}

/** The same board from the start. */
export function retry(state: GameState): GameState {
  if (state.view.status === 'ready' || state.view.status === 'generating') return state;
  return knownBoard(nextRound(state, state.options), state.uncovered);
}

/** The ready game that follows another. */
export function nextRound(last: GameState, options: ResolvedOptions): Draft {
  return readyGame(options, last.round + 1, { origin: lineageOf(last).origin, undos: 0, keptMoves: 0 });
}

/** A ready game, put on a board that was played before. */
export function knownBoard(ready: GameState, uncovered: Rows): GameState {
  return { ...ready, uncovered, retried: true, view: { ...ready.view, assisted: true } };
}

/** Plays logged moves, each at its reading of the clock. */
export function playLog(start: GameState, moves: readonly LoggedMove[]): GameState {
  return moves.reduce((game, move) => playMove({ ...game, timeMs: move.timeMs }, move, game.at), start);
}
