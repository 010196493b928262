import { MinesweeperError } from '../../board/errors.ts';
import type { Field } from '../field.ts';
import { attempt, stepsLeft, type Steps, type Work } from '../work.ts';
import { placesIn, type Claim } from './claim.ts';
import { cellsAt, placesOf, readClues } from './clues.ts';
import { findProof } from './search.ts';
import type { HintStep } from './step.ts';
import { pointsAt, tellProof } from './tell.ts';

/** Numbers that are known to decide some cells, and those of the cells that are to be explained. */
export interface Finding {
  /** The numbers, and the mines that are taken as given. */
  field: Field;
  numbers: readonly number[];
  usesMineCount: boolean;
  safe: readonly number[];
  mines: readonly number[];
  wanted: readonly number[];
}

/** The most steps of the budget that the search for a proof takes. */
const ALLOWANCE = 40_000_000;
/** Nobody follows a proof that reads more numbers, or has more steps. */
const MOST_NUMBERS = 40;
const MOST_STEPS = 40;

/** The steps that prove the wanted cells. What has no proof within reach is left to one last step, by cases. */
export function* explain(work: Work, finding: Finding): Steps<HintStep[]> {
  const { field, numbers, usesMineCount, safe, mines, wanted } = finding;
  if (numbers.length > MOST_NUMBERS) return [byCases(finding, wanted)];
  const clues = readClues(field, numbers, usesMineCount);
  const goal = {
    safe: placesOf(clues, safe),
    mines: placesOf(clues, mines),
    wanted: placesOf(clues, wanted),
  };
  const found = yield* attempt(work, Math.min(stepsLeft(work), ALLOWANCE), findProof(work, clues, goal));
  const proof: Claim[] = found instanceof MinesweeperError ? [] : found;
  const steps = tellProof(field, clues, proof);
  if (steps.length > MOST_STEPS) return [byCases(finding, wanted)];
  const unproven = cellsAt(clues, goal.wanted & ~placesIn(proof));
  return unproven.length > 0 ? [...steps, byCases(finding, unproven)] : steps;
}

function byCases({ field, numbers, usesMineCount, mines }: Finding, cells: readonly number[]): HintStep {
  const allMines = new Set(mines);
  return {
    kind: 'cases',
    cells: pointsAt(field, cells),
    numbers: pointsAt(field, numbers),
    usesMineCount,
    mineCells: pointsAt(
      field,
      cells.filter((cell) => allMines.has(cell)),
    ),
    depth: 0,
  };
}
