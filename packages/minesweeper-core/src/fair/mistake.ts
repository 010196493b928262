import type { Point } from '../board/cells.ts';
import type { OpeningMove } from '../game/state.ts';
import { withWorkspace } from '../solver/count/count.ts';
import { explainCellInSteps } from '../solver/deduce/explain-cell.ts';
import type { Hint } from '../solver/deduce/hint.ts';
import { proveCells } from '../solver/deduce/proof.ts';
import { cellsIn, MINE, pointOf, SAFE } from '../solver/field.ts';
import type { Position } from '../solver/position.ts';
import type { SolverOptions, Steps } from '../solver/work.ts';
import { readMove } from './ruling.ts';

/** What could be known before a move that lost. */
export interface Mistake {
  /** The covered cells that were proven safe, the nearest to the move first. */
  safe: Point[];
  /** Why the move opened a mine, if that was proven, and else the shortest proof of a safe cell near it. */
  hint?: Hint;
}

/** How many of the nearest safe cells are tried for the shortest proof. */
const CELLS_COMPARED = 8;

/** `explainMistake`, in steps. */
export function* explainMistakeInSteps(
  position: Position,
  move: OpeningMove,
  options?: SolverOptions,
): Steps<Mistake> {
  const { safe, mine } = yield* withWorkspace(options, function* (workspace) {
    const { field, cells } = yield* readMove(workspace, position, move);
    yield* proveCells(workspace, field);
    const proven = cells.find((cell) => field.states[cell] === MINE);
    return {
      safe: cellsIn(field, SAFE).map((cell) => pointOf(field, cell)),
      mine: proven === undefined ? undefined : pointOf(field, proven),
    };
  });
  const distanceTo = ({ x, y }: Point): number => (x - move.x) ** 2 + (y - move.y) ** 2;
  safe.sort((a, b) => distanceTo(a) - distanceTo(b));
  const hints: Hint[] = [];
  for (const cell of mine ? [mine] : safe.slice(0, CELLS_COMPARED)) {
    const hint = yield* explainCellInSteps(position, cell, options);
    if (hint) hints.push(hint);
  }
  return { safe, hint: hints.toSorted((a, b) => lengthOf(a) - lengthOf(b)).at(0) };
}

function lengthOf({ numbers, steps = [] }: Hint): number {
  return numbers.length + steps.length;
}
