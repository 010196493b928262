import { MinesweeperError } from '../../board/errors.ts';
import { decideCertain, type Workspace } from '../count/count.ts';
import { cellsIn, decide, frontierOf, UNKNOWN, type Field } from '../field.ts';
import { decideByPair } from './pairs.ts';
import { settleInSteps } from '../position.ts';
import { findFieldRisks } from '../count/probabilities.ts';
import { EMPTY_GRAPH, truncateGraph } from '../count/graph.ts';
import { attempt, pauseAfter, stepsLeft, type Steps } from '../work.ts';

/**
 * Decides every cell that can be proven. If the full count is out of reach, it decides what one or two numbers
 * at a time prove, or the mine count alone, and returns the reason.
 */
export function* proveCells(workspace: Workspace, field: Field): Steps<MinesweeperError | undefined> {
  yield* settleInSteps(workspace, field);
  let found = yield* attempt(workspace, stepsLeft(workspace) / 4, findFieldRisks(workspace, field));
  if (found instanceof MinesweeperError) {
    // Pairs cut a tangled region into parts, which may be within reach.
    truncateGraph(workspace.graph, EMPTY_GRAPH);
    yield* attempt(workspace, stepsLeft(workspace) / 4, provePairs(workspace, field));
    found = yield* attempt(workspace, stepsLeft(workspace) / 2, findFieldRisks(workspace, field));
  }
  truncateGraph(workspace.graph, EMPTY_GRAPH);
  if (found instanceof MinesweeperError) {
    yield* proveByCountAlone(workspace, field);
    return found;
  }
  decideCertain(field, cellsIn(field, UNKNOWN), found.risks);
  field.unsettled = [];
  return undefined;
}

function* provePairs(workspace: Workspace, field: Field): Steps<void> {
  let numbers = frontierOf(field);
  for (let before = Infinity; field.unknownLeft < before;) {
    before = field.unknownLeft;
    const unfinished: number[] = [];
    for (const number of numbers) {
      if (decideByPair(field, number)) yield* settleInSteps(workspace, field);
      if (field.unknowns[number] !== 0) unfinished.push(number);
      if (pauseAfter(workspace, 40)) yield;
    }
    numbers = unfinished;
  }
}

function* proveByCountAlone(workspace: Workspace, field: Field): Steps<void> {
  const areMines = field.minesLeft > 0;
  if (areMines && field.minesLeft < field.unknownLeft) return;
  for (let cell = 0; field.unknownLeft > 0; cell++) {
    if (field.states[cell] === UNKNOWN) decide(field, cell, areMines);
    if (pauseAfter(workspace, 10)) yield;
  }
  yield* settleInSteps(workspace, field);
}
