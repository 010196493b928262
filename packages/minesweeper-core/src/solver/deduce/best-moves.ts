import { withCounter, type Counter } from '../count/count.ts';
import { pointOf } from '../field.ts';
import { bestGuess, type BestMove } from '../guess/guess.ts';
import { checkPosition, checkSolverSize, readPosition, type Position } from '../position.ts';
import { proveCells } from './proof.ts';
import type { SolverOptions, Steps } from '../work.ts';

/** `bestMoves`, in steps. */
export function bestMovesInSteps(position: Position, options?: SolverOptions): Steps<BestMove[]> {
  return withCounter(options, (counter) => findBestMoves(counter, position));
}

function* findBestMoves(counter: Counter, position: Position): Steps<BestMove[]> {
  checkSolverSize(checkPosition(position));
  const field = yield* readPosition(counter, position);
  const outOfReach = yield* proveCells(counter, field);
  if (field.safe.length > 0) {
    return field.safe
      .sort((a, b) => a - b)
      .map((cell) => {
        const { x, y } = pointOf(field, cell);
        return { x, y, risk: 0 };
      });
  }
  if (outOfReach) throw outOfReach;
  return field.unknownLeft === 0 ? [] : [yield* bestGuess(counter, field)];
}
