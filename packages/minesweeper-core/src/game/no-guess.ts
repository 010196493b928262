import type { Point } from '../board/cells.ts';
import { uncoverAnswer } from '../board/layout.ts';
import type { Logic } from '../board/logic.ts';
import type { BoardSize } from '../board/size.ts';
import type { GameAction } from './actions.ts';
import { placeMines, playMove } from './moves.ts';
import { draftAt, gameKey, type GameState, type HostTime } from './state.ts';

/** The no-guess board that a game waits for. `generateNoGuess` takes it as it is. */
export interface LayoutRequest extends BoardSize {
  /** Goes back in the answer, a `deal` or a `dealFailed` action. An answer to an old request is ignored. */
  key: string;
  seed: string;
  start: Point;
  /** The grade of the board, unless any will do. */
  logic?: Logic;
}

/** What a game with the status `generating` waits for. */
export function layoutRequest(state: GameState): LayoutRequest | undefined {
  const { start, options } = state;
  if (!start) return undefined;
  const { difficulty, seed, logic = 'any' } = options;
  const key = `${gameKey(state)}/${start.x},${start.y}`;
  return { ...difficulty, key, seed, start, ...(logic !== 'any' && { logic }) };
}

/** Opens the board that was asked for and starts the clock, or makes the game ready again after a failure. */
export function answerRequest(
  state: GameState,
  answer: Extract<GameAction, { type: 'deal' | 'dealFailed' }>,
  at: HostTime,
): GameState {
  const request = layoutRequest(state);
  if (!request || request.key !== answer.key) return state;
  const game = draftAt(state, at);
  game.view.status = 'ready';
  game.start = null;
  if (game.options.start) game.view.start = game.options.start;
  if (answer.type === 'dealFailed') return game;

  placeMines(game, uncoverAnswer(answer.layout, request));
  return playMove(game, { type: 'reveal', ...request.start }, at);
}
