// The solver on the main thread, in one piece that a plain game never fetches. Its quick results are painted with
// the move that led to them, and it stands in where no worker can start.
import {
  gameReducer,
  MinesweeperError,
  rulingRequest,
  type GameAction,
  type GameState,
  type OpeningMove,
  type Ruling,
  type RulingRequest,
} from 'minesweeper-core';
import { inSteps, mineProbabilities, ruleOnMove, type Mistake, type Position } from 'minesweeper-core/solver';
import { runInSlices, type WorkControl } from './slices.ts';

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

/** A ruling that is not quick. It is too rare to start a worker for. */
export function slowRuling(request: RulingRequest, control: WorkControl): Promise<Ruling> {
  return runInSlices(inSteps.ruleOnMove(request), control);
}

/** What could be known before the move that lost a game. */
export function mistakeOf(lost: GameState, move: OpeningMove, control: WorkControl): Promise<Mistake> {
  return runInSlices(inSteps.explainMistake(gameReducer(lost, { type: 'undo' }).view, move), control);
}
