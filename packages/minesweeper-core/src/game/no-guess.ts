import type { Point } from '../board/cells.ts';
import { invalid } from '../board/errors.ts';
import { checkLayout, uncoverLayout } from '../board/layout.ts';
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
}

/** What a game with the status `generating` waits for. */
export function layoutRequest(state: GameState): LayoutRequest | undefined {
  const { start, options } = state;
  if (!start) return undefined;
  return { ...options.difficulty, key: `${gameKey(state)}/${start.x},${start.y}`, seed: options.seed, start };
}

/** Opens the board that was asked for and starts the clock, or makes the game ready again after a failure. */
export function answerRequest(
  state: GameState,
  answer: Extract<GameAction, { key: string }>,
  at: HostTime,
): GameState {
  const request = layoutRequest(state);
  if (!request || request.key !== answer.key) return state;
  const game = draftAt(state, at);
  game.view.status = 'ready';
  game.start = null;
  if (game.options.start) game.view.start = game.options.start;
  if (answer.type === 'dealFailed') return game;

  const [asked, given] = [request, checkLayout(answer.layout)].map(
    ({ width, height, mines }) => `${width} × ${height} with ${mines} mines`,
  );
  if (given !== asked) throw invalid('invalid-layout', 'layout', asked, given);
  placeMines(game, uncoverLayout(answer.layout));
  return playMove(game, { type: 'reveal', ...request.start }, at);
}
