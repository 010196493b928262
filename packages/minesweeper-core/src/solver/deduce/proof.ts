import { MinesweeperError } from '../../board/errors.ts';
import { decideCertain, type Counter } from '../count/count.ts';
import { cellsIn, decide, frontierOf, UNKNOWN, type Field } from '../field.ts';
import { decideByPair } from './pairs.ts';
import { settleInSteps } from '../position.ts';
import { survey } from '../count/probabilities.ts';
import { EMPTY, rewind } from '../count/graph.ts';
import { attempt, pauseAfter, stepsLeft, type Steps } from '../work.ts';

/**
 * Decides every cell that can be proven. If the full count is out of reach, it decides what one or two numbers
 * at a time prove, or the mine count alone, and returns the reason.
 */
export function* proveCells(counter: Counter, field: Field): Steps<MinesweeperError | undefined> {
  yield* settleInSteps(counter, field);
  let surveyed = yield* attempt(counter, stepsLeft(counter) / 4, survey(counter, field));
  if (surveyed instanceof MinesweeperError) {
    // Pairs cut a tangled region into parts, which may be within reach.
    rewind(counter.trellis, EMPTY);
    yield* attempt(counter, stepsLeft(counter) / 4, provePairs(counter, field));
    surveyed = yield* attempt(counter, stepsLeft(counter) / 2, survey(counter, field));
  }
  rewind(counter.trellis, EMPTY);
  if (surveyed instanceof MinesweeperError) {
    yield* proveByCountAlone(counter, field);
    return surveyed;
  }
  decideCertain(field, cellsIn(field, UNKNOWN), surveyed.risks);
  field.unsettled = [];
  return undefined;
}

function* provePairs(counter: Counter, field: Field): Steps<void> {
  let numbers = frontierOf(field);
  for (let before = Infinity; field.unknownLeft < before;) {
    before = field.unknownLeft;
    const unfinished: number[] = [];
    for (const number of numbers) {
      if (decideByPair(field, number)) yield* settleInSteps(counter, field);
      if (field.unknowns[number] !== 0) unfinished.push(number);
      if (pauseAfter(counter, 40)) yield;
    }
    numbers = unfinished;
  }
}

function* proveByCountAlone(counter: Counter, field: Field): Steps<void> {
  const areMines = field.minesLeft > 0;
  if (areMines && field.minesLeft < field.unknownLeft) return;
  for (let cell = 0; field.unknownLeft > 0; cell++) {
    if (field.states[cell] === UNKNOWN) decide(field, cell, areMines);
    if (pauseAfter(counter, 10)) yield;
  }
  yield* settleInSteps(counter, field);
}
