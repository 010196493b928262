import type { Point } from '../../board/cells.ts';
import { forEachCell } from '../../board/rows.ts';
import { decideCertain, withWorkspace, type Workspace } from '../count/count.ts';
import {
  deduce,
  fromMineCount,
  fromOneNumber,
  fromSeveralNumbers,
  fromTwoNumbers,
  numbersNear,
  type Deduction,
  type DeductionSearch,
} from './deduction.ts';
import {
  cellAt,
  cellsAround,
  cellsIn,
  copyField,
  decide,
  frontierOf,
  MINE,
  OPEN,
  pointOf,
  SAFE,
  UNKNOWN,
  type Field,
} from '../field.ts';
import { bestGuess } from '../guess/guess.ts';
import { checkPosition, readPosition, settleInSteps, type Position } from '../position.ts';
import { proveCells } from './proof.ts';
import { attempt, pauseAfter, stepsLeft, type SolverOptions, type Steps } from '../work.ts';

/** The reasoning of a hint, from the easiest on. 'none' means that nothing is left to decide. */
export type HintKind = 'oneNumber' | 'twoNumbers' | 'severalNumbers' | 'mineCount' | 'guess' | 'none';

/** A deduction, as data. */
export interface Hint {
  kind: HintKind;
  /** The covered cells that it proves safe. */
  safe: Point[];
  /** The cells, not yet flagged, that it proves to be mines. */
  mines: Point[];
  /** The numbers that prove it. Of two, the first has the `mines` to itself and the second the `safe` cells. */
  numbers: Point[];
  /** The proven mines that it takes as given. They are flagged, unless the hint is about a wrong flag. */
  knownMines: Point[];
  /** Those of `safe` that carry a flag. */
  wrongFlags: Point[];
  /** For the kind 'guess': the best one, and its chance of being a mine. */
  guess?: Point & { risk: number };
}

type FoundDeduction = [kind: HintKind, field: Field, deduction: Deduction];

/** How many numbers are looked at together, in turn: on any board, and on one whose layouts were counted. */
const LOCAL_REACH = 24;
const LOCAL_REACHES = [8, LOCAL_REACH];
const REACHES = [...LOCAL_REACHES, 96, Infinity];

/** `findHint`, in steps. */
export function findHintInSteps(position: Position, options?: SolverOptions): Steps<Hint> {
  return withWorkspace(options, (workspace) => chooseHint(workspace, position));
}

function* chooseHint(workspace: Workspace, position: Position): Steps<Hint> {
  checkPosition(position);
  const seen = yield* readPosition(workspace, position);
  const proven = copyField(seen);
  const flagged = new Uint8Array(seen.states.length);
  const flags = yield* readFlags(workspace, seen, position, flagged);
  const risks = new Float64Array(seen.states.length);
  const outOfReach = yield* proveCells(workspace, proven);
  if (outOfReach)
    yield* attempt(workspace, stepsLeft(workspace) / 2, judgeFlags(workspace, proven, flags, risks));

  // A hint builds on the player's own flags, so that it teaches a mine before it uses it.
  yield* takeAsGiven(workspace, seen, proven, flags);
  const hasWrongFlag = flags.some((flag) => proven.states[flag] === SAFE);
  const fields = [seen];
  if (hasWrongFlag)
    fields.push(yield* takeAsGiven(workspace, copyField(seen), proven, cellsIn(proven, MINE)));
  const isWanted = ({ safe, mines }: Deduction): boolean =>
    hasWrongFlag
      ? safe.some((cell) => flagged[cell])
      : safe.length > 0 || mines.some((cell) => !flagged[cell]);

  if (outOfReach || proven.unknownLeft < seen.unknownLeft) {
    const searches: DeductionSearch[] = [];
    for (const field of fields) {
      if (pauseAfter(workspace, field.states.length)) yield;
      searches.push({ workspace, field, starts: frontierOf(field), isWanted, risks });
    }
    const easiest = yield* findEasiest(searches, proven, !outOfReach);
    if (easiest) return spellOut(easiest, flagged);
  }
  const empty = { safe: [], mines: [], numbers: [], knownMines: [], wrongFlags: [] };
  if (proven.unknownLeft === 0) return { kind: 'none', ...empty };
  if (outOfReach) throw outOfReach;
  return { kind: 'guess', ...empty, guess: yield* bestGuess(workspace, proven) };
}

function* readFlags(
  workspace: Workspace,
  field: Field,
  { rows }: Position,
  flagged: Uint8Array,
): Steps<number[]> {
  const flags: number[] = [];
  for (const [y, row] of rows.entries()) {
    for (const flag of 'F!') {
      forEachCell([row], flag, (x) => {
        flags.push(cellAt(field, x, y));
        flagged[cellAt(field, x, y)] = 1;
      });
    }
    if (pauseAfter(workspace, 2 * row.length)) yield;
  }
  return flags;
}

/** Stands in for the full count: decides what the numbers near each undecided flag prove. */
function* judgeFlags(workspace: Workspace, field: Field, flags: number[], risks: Float64Array): Steps<void> {
  for (const flag of flags) {
    if (pauseAfter(workspace, 5)) yield;
    if (field.states[flag] !== UNKNOWN) continue;
    const number = cellsAround(field, flag).find((cell) => field.states[cell] === OPEN);
    if (number === undefined) continue;
    const { safe, mines } = yield* deduce(
      { workspace, field, risks },
      numbersNear(field, number, LOCAL_REACH),
    );
    decideCertain(field, [...safe, ...mines], risks);
    yield* settleInSteps(workspace, field);
  }
}

/** Marks those of the cells as mines that are proven to be. */
function* takeAsGiven(workspace: Workspace, field: Field, proven: Field, cells: number[]): Steps<Field> {
  for (const cell of cells) {
    if (proven.states[cell] === MINE && field.states[cell] === UNKNOWN) decide(field, cell, true);
    field.unsettled.length = 0;
    if (pauseAfter(workspace, 30)) yield;
  }
  return field;
}

/** The easiest deduction of any of the searches, which take more and more mines as given. */
function* findEasiest(
  searches: DeductionSearch[],
  proven: Field,
  isCounted: boolean,
): Steps<FoundDeduction | undefined> {
  for (const [kind, find] of [
    ['oneNumber', fromOneNumber],
    ['twoNumbers', fromTwoNumbers],
  ] as const) {
    for (const search of searches) {
      const deduction = yield* find(search);
      if (deduction) return [kind, search.field, deduction];
    }
  }
  const search = searches[searches.length - 1];
  const { field } = search;
  // A number beside a proven cell is the likeliest start, and after a full count the only kind.
  const isPromising = (number: number): boolean => field.unknowns[number] !== proven.unknowns[number];
  const others = isCounted ? [] : search.starts.filter((number) => !isPromising(number));
  const starts = search.starts.filter(isPromising).concat(others);
  for (const reach of isCounted ? REACHES : LOCAL_REACHES) {
    const deduction = yield* fromSeveralNumbers({ ...search, starts }, reach);
    if (deduction) return ['severalNumbers', field, deduction];
  }
  const deduction = yield* fromMineCount(isCounted ? search : { ...search, starts: [] });
  return deduction && ['mineCount', field, deduction];
}

function spellOut([kind, field, { numbers, safe, mines }]: FoundDeduction, flagged: Uint8Array): Hint {
  const points = (cells: number[]): Point[] =>
    cells.toSorted((a, b) => a - b).map((cell) => pointOf(field, cell));
  const around = new Set(numbers.flatMap((number) => cellsAround(field, number)));
  const known = kind === 'mineCount' ? cellsIn(field, MINE) : [...around];
  return {
    kind,
    safe: points(safe),
    mines: points(mines.filter((cell) => !flagged[cell])),
    numbers: kind === 'twoNumbers' ? numbers.map((cell) => pointOf(field, cell)) : points(numbers),
    knownMines: points(known.filter((cell) => field.states[cell] === MINE)),
    wrongFlags: points(safe.filter((cell) => flagged[cell])),
  };
}
