import type { GameAction, Mark } from '../game/actions.ts';
import type { GameOptions } from '../game/options.ts';
import { gameReducer } from '../game/reducer.ts';
import { createGame, type GameState } from '../game/state.ts';

export const reveal = (x: number, y: number, at?: number): GameAction => ({ type: 'reveal', x, y, at });
export const chord = (x: number, y: number, at?: number): GameAction => ({ type: 'chord', x, y, at });
export const mark = (x: number, y: number, to?: Mark): GameAction => ({ type: 'mark', x, y, to });

/** A game on a drawn layout, or with the given options, after some actions. */
export function play(board: string[] | GameOptions, ...actions: GameAction[]): GameState {
  return actions.reduce(gameReducer, createGame(Array.isArray(board) ? { layout: board } : board));
}
