import type { GameAction } from '../game/actions.ts';
import { layoutRequest } from '../game/no-guess.ts';
import { gameReducer } from '../game/reducer.ts';
import { rulingRequest } from '../game/ruling.ts';
import type { GameState } from '../game/state.ts';
import { generateNoGuessInSteps } from '../generate/no-guess.ts';
import { finish } from '../solver/work.ts';
import { ruleOnMoveInSteps } from './ruling.ts';

/**
 * `gameReducer` with the solver's answers built in, so that no-guess, fair and strict games never wait.
 * It is pure too. It throws `no-guess-failed` or `too-large` if the board that was asked for cannot be dealt.
 */
export function solverReducer(state: GameState, action: GameAction): GameState {
  let game = gameReducer(state, action);
  for (let answer = answerFor(game); answer; answer = answerFor(game)) game = gameReducer(game, answer);
  return game;
}

function answerFor(state: GameState): GameAction | undefined {
  const board = layoutRequest(state);
  if (board) return { type: 'deal', key: board.key, layout: finish(generateNoGuessInSteps(board)) };
  const move = rulingRequest(state);
  return move && { type: 'ruling', key: move.key, ...finish(ruleOnMoveInSteps(move)) };
}
