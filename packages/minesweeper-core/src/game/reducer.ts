import { invalid } from '../board/errors.ts';
import { nextSeed } from '../board/random.ts';
import type { GameAction } from './actions.ts';
import { playMove } from './moves.ts';
import { changeOptions, resolveOptions, type GameOptions } from './options.ts';
import { readyGame, type GameState } from './state.ts';

/**
 * The game after an action. It is pure: it reads no clock and no randomness, and never changes its input.
 * An action that does nothing returns the same state, and so does one of another reducer.
 */
export function gameReducer(state: GameState, action: GameAction): GameState {
  switch (action.type) {
    case 'reveal':
    case 'mark':
    case 'chord':
      return playMove(state, action, timeOf(state, action));
    case 'newGame':
      return newGame(state, action.options, timeOf(state, action));
    default:
      return state;
  }
}

function timeOf(state: GameState, { at = state.at }: GameAction): number {
  if (!Number.isFinite(at)) throw invalid('invalid-action', 'at', 'a time in milliseconds', at);
  return at;
}

function newGame(last: GameState, changes: GameOptions = {}, at: number): GameState {
  const options = resolveOptions(changeOptions(last.options, changes), () => nextSeed(last.options.seed));
  const game = readyGame(options, last.round + 1, at);
  const wasTried = last.view.status !== 'ready' || last.view.assisted;
  const isSameBoard = options.layout !== undefined && game.uncovered.join() === last.uncovered.join();
  game.view.assisted = wasTried && isSameBoard;
  return game;
}
