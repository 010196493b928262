import { countLayouts, weighCells, withCounter, type Count, type Counter } from './count.ts';
import { cellAt, frontierOf, MINE, UNKNOWN, type Field } from '../field.ts';
import {
  checkPosition,
  checkSolverSize,
  impossible,
  readPosition,
  settleInSteps,
  type Position,
} from '../position.ts';
import type { SolverOptions, Steps } from '../work.ts';

/** A field's layouts, and the risk of each of its unknown cells. */
export interface Survey {
  count: Count;
  risks: Float64Array;
}

/** `mineProbabilities`, in steps. */
export function mineProbabilitiesInSteps(position: Position, options?: SolverOptions): Steps<Float64Array> {
  return withCounter(options, (counter) => findProbabilities(counter, position));
}

/** Counts and weighs a whole field, and throws if no layout fits it. */
export function* survey(counter: Counter, field: Field): Steps<Survey> {
  checkSolverSize(field);
  const count = yield* countLayouts(counter, field, frontierOf(field));
  if (!count) throw impossible();
  const risks = new Float64Array(field.states.length);
  yield* weighCells(counter, field, count, risks);
  return { count, risks };
}

function* findProbabilities(counter: Counter, position: Position): Steps<Float64Array> {
  checkSolverSize(checkPosition(position));
  const field = yield* readPosition(counter, position);
  yield* settleInSteps(counter, field);
  const { risks } = yield* survey(counter, field);
  return rowByRow(field, risks);
}

function rowByRow(field: Field, risks: Float64Array): Float64Array {
  const { width, height, states } = field;
  const probabilities = new Float64Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, cell = cellAt(field, 0, y); x < width; x++, cell++) {
      if (states[cell] === UNKNOWN) probabilities[y * width + x] = risks[cell];
      else if (states[cell] === MINE) probabilities[y * width + x] = 1;
    }
  }
  return probabilities;
}
