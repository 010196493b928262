import type { Point } from '../../board/cells.ts';
import { withWorkspace, type Workspace } from '../count/count.ts';
import type { Pattern } from '../explain/pattern.ts';
import type { HintStep } from '../explain/step.ts';
import { pointsAt } from '../explain/tell.ts';
import { cellsAround, cellsIn, copyField, frontierOf, MINE, pointOf, SAFE } from '../field.ts';
import { bestGuess } from '../guess/guess.ts';
import { checkPosition, type Position } from '../position.ts';
import { pauseAfter, type SolverOptions, type Steps } from '../work.ts';
import type { Deduction, DeductionSearch } from './deduction.ts';
import { findEasiest, type FoundDeduction } from './easiest.ts';
import { judgePosition, takeAsGiven, type JudgedPosition } from './flags.ts';
import { teach } from './teach.ts';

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
  /** The name of the deduction, if it has a well-known one. */
  pattern?: Pattern;
  /** The proof, in short steps. A guess has none. */
  steps?: HintStep[];
}

/** `findHint`, in steps. */
export function findHintInSteps(position: Position, options?: SolverOptions): Steps<Hint> {
  return withWorkspace(options, (workspace) => giveHint(workspace, position));
}

function* giveHint(workspace: Workspace, position: Position): Steps<Hint> {
  checkPosition(position);
  const judged = yield* judgePosition(workspace, position);
  const { proven, flagged, outOfReach } = judged;
  const found = yield* chooseDeduction(workspace, judged);
  if (found) {
    const wanted = found.safe.concat(found.mines.filter((cell) => !flagged[cell]));
    return { ...spellOut(found, flagged), ...(yield* teach(workspace, judged.seen, found, wanted)) };
  }
  const empty = { safe: [], mines: [], numbers: [], knownMines: [], wrongFlags: [] };
  if (proven.unknownLeft === 0) return { kind: 'none', ...empty };
  if (outOfReach) throw outOfReach;
  return { kind: 'guess', ...empty, guess: yield* bestGuess(workspace, proven) };
}

/** The deduction that a hint gives, without the work of explaining it. It marks the proven flags in `seen`. */
export function* chooseDeduction(
  workspace: Workspace,
  { seen, proven, flags, flagged, risks, outOfReach }: JudgedPosition,
): Steps<FoundDeduction | undefined> {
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

  if (!outOfReach && proven.unknownLeft === seen.unknownLeft) return undefined;
  const searches: DeductionSearch[] = [];
  for (const field of fields) {
    if (pauseAfter(workspace, field.states.length)) yield;
    searches.push({ workspace, field, starts: frontierOf(field), isWanted, risks });
  }
  return yield* findEasiest(searches, proven, !outOfReach);
}

/** A deduction in the fields of a hint. */
export function spellOut({ kind, field, numbers, safe, mines }: FoundDeduction, flagged: Uint8Array): Hint {
  const points = (cells: number[]): Point[] => pointsAt(field, cells);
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
