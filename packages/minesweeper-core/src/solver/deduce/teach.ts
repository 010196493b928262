// What makes a deduction a lesson: its name, and its proof.
import type { Workspace } from '../count/count.ts';
import { sizeOfMask } from '../directions.ts';
import { explain, type Finding } from '../explain/explain.ts';
import { findLine, nameOfPair, tellLine, type Pattern } from '../explain/pattern.ts';
import type { HintStep } from '../explain/step.ts';
import { cellsAround, cellsIn, copyField, MINE, OPEN, UNKNOWN, type Field } from '../field.ts';
import type { Steps } from '../work.ts';
import type { FoundDeduction } from './easiest.ts';
import { takeAsGiven } from './flags.ts';

/** A proof first shows the unflagged mines that it uses, unless that takes more numbers than these. */
const MOST_WITNESSES = 3;

/** The pattern of a deduction, and the steps to its wanted cells. `seen` holds the mines that the player knows. */
export function* teach(
  workspace: Workspace,
  seen: Field,
  found: FoundDeduction,
  wanted: number[],
): Steps<{ pattern?: Pattern; steps: HintStep[] }> {
  const finding = { ...found, usesMineCount: found.kind === 'mineCount', wanted };
  const steps = yield* explain(workspace, yield* withWitnesses(workspace, seen, finding));
  const line = finding.usesMineCount ? undefined : findLine(found.field, found.numbers);
  if (line) steps.push(tellLine(found.field, line));
  const pattern = patternOf(found) ?? plainPatternOf(steps);
  return pattern ? { pattern, steps } : { steps };
}

/** The longest pattern that a deduction matches. */
export function patternOf({ kind, field, numbers, safe }: FoundDeduction): Pattern | undefined {
  if (kind === 'mineCount') return kind;
  if (kind === 'oneNumber') return safe.length > 0 ? 'satisfied' : 'full';
  return findLine(field, numbers)?.kind ?? (kind === 'twoNumbers' ? nameOfPair(field, numbers) : 'chain');
}

/** Two numbers that are read one after the other, with no group between them, are named by the second. */
function plainPatternOf(steps: HintStep[]): Pattern | undefined {
  if (!steps.every(({ kind }) => kind === 'safe' || kind === 'mines')) return undefined;
  return steps.at(-1)?.kind === 'safe' ? 'satisfied' : 'full';
}

/** A number that shows at a glance that this cell is a mine: it has only just enough covered cells. */
export function witnessOf(field: Field, cell: number): number | undefined {
  const { states, needs, unknowns } = field;
  return cellsAround(field, cell).find(
    (number) => states[number] === OPEN && needs[number] === sizeOfMask(unknowns[number]),
  );
}

/** Takes the numbers that show a finding's unflagged mines in the place of those mines. */
function* withWitnesses(workspace: Workspace, seen: Field, finding: Finding): Steps<Finding> {
  const { field, numbers, usesMineCount } = finding;
  if (field === seen) return finding;
  const given = cellsIn(field, MINE).filter((cell) => seen.states[cell] === UNKNOWN);
  const around = new Set(numbers.flatMap((number) => cellsAround(field, number)));
  const used = usesMineCount ? given : given.filter((cell) => around.has(cell));
  const witnesses = new Set(used.flatMap((cell) => witnessOf(seen, cell) ?? []));
  if (witnesses.size > MOST_WITNESSES) return finding;
  const shown = new Set([...witnesses].flatMap((number) => cellsAround(field, number)));
  const stillGiven = given.filter((cell) => !shown.has(cell));
  return {
    ...finding,
    field: yield* takeAsGiven(workspace, copyField(seen), field, stillGiven),
    numbers: [...new Set([...witnesses, ...numbers])],
  };
}
