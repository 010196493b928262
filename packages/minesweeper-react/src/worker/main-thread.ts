// The solver on the main thread, in one piece that a plain game never fetches. Its quick results are painted with
// the move that led to them, and it stands in where no worker can start.
import {
  gameReducer,
  MinesweeperError,
  rulingRequest,
  type GameAction,
  type GameState,
  type OpeningMove,
} from 'minesweeper-core';
import { inSteps, mineProbabilities, ruleOnMove, type Mistake, type Position } from 'minesweeper-core/solver';

export { solverTasks } from './solver-tasks.ts';

/** A millisecond or two of work. The positions of an expert game take far less. */
const QUICK = { budget: 500_000 };

/** The risks of a position, if they are quick to count. */
export function quickRisks(position: Position): Float64Array | undefined {
  try {
    return mineProbabilities(position, QUICK);
  } catch (error) {
    if (error instanceof MinesweeperError) return undefined;
    throw error;
  }
}

/**
 * The rulings on the moves that a game waits with, as far as each is quick. They come in one batch, since React
 * stops a page whose effects ask for one render after another.
 */
export function quickRulings(state: GameState): GameAction[] {
  const actions: GameAction[] = [];
  for (let game = state, request = rulingRequest(game); request; request = rulingRequest(game)) {
    const ruling = ruleOnMove(request, QUICK);
    if (ruling.grade === 'notGraded') break;
    const action: GameAction = { type: 'ruling', key: request.key, ...ruling };
    actions.push(action);
    game = gameReducer(game, action);
  }
  return actions;
}

/** What could be known before a move that lost, if that is quick to tell. */
export function quickMistake(position: Position, move: OpeningMove): Mistake | undefined {
  // A small budget would get a poorer answer in place of none, so this stops at the work's first pause.
  const step = inSteps.explainMistake(position, move).next();
  return step.done ? step.value : undefined;
}
