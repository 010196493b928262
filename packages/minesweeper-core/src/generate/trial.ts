import { MinesweeperError } from '../board/errors.ts';
import { countLayouts, decideCertain, weighCells, type Workspace } from '../solver/count/count.ts';
import {
  cellsIn,
  copyField,
  decide,
  frontierOf,
  open,
  settle,
  UNKNOWN,
  type Field,
} from '../solver/field.ts';
import { decideByPair } from '../solver/deduce/pairs.ts';
import { EMPTY_GRAPH, truncateGraph } from '../solver/count/graph.ts';
import { attempt, pauseAfter, type Steps } from '../solver/work.ts';

/** A layout, and how far logic has got with it. */
export interface Trial {
  workspace: Workspace;
  /** The board with every cell covered. */
  blank: Field;
  /** Its needs hold every cell's number from the outset, but deductions read only those of open cells. */
  field: Field;
  /** 1 for each mine. */
  mined: Uint8Array;
  start: number;
  risks: Float64Array;
}

/** The steps after which a position is taken for one that needs a guess. No person would work it out. */
const COUNT_ALLOWANCE = 2_000_000;

/** Covers the board, and opens the start. */
export function restart({ blank, field, mined, start }: Trial): void {
  const { needs, offsets } = copyField(blank, field);
  for (let cell = 0; cell < mined.length; cell++) {
    if (mined[cell]) for (let direction = 0; direction < 8; direction++) needs[cell + offsets[direction]]++;
  }
  decide(field, start, false);
}

/** Opens cells for as long as one is proven safe, and tells whether that cleared the board. */
export function* playOn(trial: Trial): Steps<boolean> {
  const { workspace, field } = trial;
  for (;;) {
    const before = field.unknownLeft;
    openSafeCells(field);
    if (pauseAfter(workspace, field.states.length + 20 * (before - field.unknownLeft))) yield;
    if (field.minesLeft === 0 || field.minesLeft === field.unknownLeft) return true;
    const numbers = frontierOf(field);
    const stuckAt = field.unknownLeft;
    for (const number of numbers) if (decideByPair(field, number)) openSafeCells(field);
    if (pauseAfter(workspace, 30 * numbers.length + 20 * (stuckAt - field.unknownLeft))) yield;
    if (field.unknownLeft < stuckAt) continue;
    const counted = yield* attempt(workspace, COUNT_ALLOWANCE, decideByCounting(trial, numbers));
    if (counted instanceof MinesweeperError || field.safe.length === 0) return false;
  }
}

function openSafeCells(field: Field): void {
  do {
    for (let cell = field.safe.pop(); cell !== undefined; cell = field.safe.pop()) open(field, cell);
    settle(field);
  } while (field.safe.length > 0);
}

function* decideByCounting({ workspace, field, risks }: Trial, numbers: number[]): Steps<void> {
  truncateGraph(workspace.graph, EMPTY_GRAPH);
  const count = yield* countLayouts(workspace, field, numbers);
  if (!count) return;
  yield* weighCells(workspace, field, count, risks);
  decideCertain(field, cellsIn(field, UNKNOWN), risks);
}
