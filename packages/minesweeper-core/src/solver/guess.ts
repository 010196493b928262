import type { Point } from '../board/cells.ts';
import type { Counter } from './count.ts';
import { sizeOfMask } from './directions.ts';
import { cellsIn, pointOf, UNKNOWN, type Field } from './field.ts';
import { survey } from './probabilities.ts';
import type { Steps } from './work.ts';

/** The guess most likely to win, on a field where every provable cell is decided and none is safe. */
export function* bestGuess(counter: Counter, field: Field): Steps<Point & { risk: number }> {
  const { risks } = yield* survey(counter, field);
  const [cell] = cellsIn(field, UNKNOWN).sort(
    (a, b) => risks[a] - risks[b] || sizeOfMask(field.unknowns[a]) - sizeOfMask(field.unknowns[b]),
  );
  return { ...pointOf(field, cell), risk: risks[cell] };
}
