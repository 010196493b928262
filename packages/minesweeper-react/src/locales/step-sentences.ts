// The steps of a proof, in English.
import type { HintStep } from 'minesweeper-core/solver';
import { sumOf, type Sum, type SumStep } from './step-sums.ts';

const WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const BOUNDS = { exactly: '', atLeast: 'at least ', atMost: 'at most ' };
const MOST_GROUPS_NAMED = 4;

/** A small count as a word, so that it is not taken for a number on the board. */
export const spell = (count: number): string => WORDS[count] ?? String(count);

const plural = (count: number, noun: string): string => (count === 1 ? noun : `${noun}s`);
const counted = (count: number, noun: string): string => `${spell(count)} ${plural(count, noun)}`;
const these = (count: number): string => (count === 1 ? 'this cell' : `these ${spell(count)} cells`);
const are = (count: number): string => (count === 1 ? 'is' : 'are');
const listed = (names: string[]): string => new Intl.ListFormat('en-GB').format(names);
const itsMines = (count: number): string => ['', 'its mine', 'both its mines'][count] ?? 'all its mines';
const last = (count: number): string => `last ${count === 1 ? 'mine' : counted(count, 'mine')}`;

/** A step as a sentence. */
export function tellStep(step: HintStep): string {
  const cells = step.cells.length;
  switch (step.kind) {
    case 'suppose': {
      const subject = step.name ? `one of ${these(cells)} (${step.name})` : 'this cell';
      return `Suppose ${subject} ${step.supposed === 'mine' ? 'is a mine' : 'is safe'}.`;
    }
    case 'refute':
      return `That cannot be. So ${these(cells)} ${verdict(step, step.supposed === 'safe')}.`;
    case '1-2-1':
    case '1-2-2-1':
      return `Every ${step.kind} along a wall ends this way: a mine faces each ${step.kind === '1-2-1' ? 1 : 2}, and the other cells are safe.`;
    case 'cases': {
      const mines = step.mineCells.length;
      const finding =
        mines > 0 && mines < cells
          ? `${these(cells)} are as shown`
          : `${these(cells)} ${verdict(step, mines > 0)}`;
      return `No short proof was found, so every way to place the mines was counted. In all of them, ${finding}.`;
    }
    default:
      if (!step.number) return tellCount(step, sumOf(step));
      return step.groups.length > 0 ? tellWithGroups(step, sumOf(step)) : tellNumber(step, sumOf(step));
  }
}

/** "is safe", "are mines", or under a supposition "would be a mine". */
function verdict({ cells, depth }: HintStep, areMines: boolean): string {
  const mines = cells.length === 1 ? 'a mine' : 'mines';
  return `${depth > 0 ? 'would be' : are(cells.length)} ${areMines ? mines : 'safe'}`;
}

/** "these two cells (A) hold at least one". */
function holding({ kind, cells, name, mines }: SumStep): string {
  const bound = kind === 'atLeast' || kind === 'atMost' ? BOUNDS[kind] : '';
  return `${these(cells.length)} (${name}) hold ${bound}${spell(mines)}`;
}

function tellNumber(step: SumStep, { found, needed }: Sum): string {
  const { total, depth, name, mines } = step;
  const cells = step.cells.length;
  const number = `${depth > 0 ? 'Then this' : 'This'} ${total}`;
  const needs = `${number} needs ${spell(needed)} ${found > 0 ? 'more ' : ''}${plural(needed, 'mine')}`;
  const hasSome = `${number} already touches ${counted(found, 'mine')}`;
  switch (step.kind) {
    case 'safe':
      if (total === 0) return 'This cell touches no mine, so all its neighbours are safe.';
      return `${number} ${depth > 0 ? 'has' : 'already has'} ${itsMines(total)}, so its other ${plural(cells, 'cell')} ${verdict(step, false)}.`;
    case 'mines':
      return `${needs} and has only ${these(cells)} left, so ${cells === 1 ? 'it' : 'they'} ${verdict(step, true)}.`;
    case 'exactly':
      if (found > 0) return `${hasSome}, so its ${last(mines)} ${are(mines)} in ${these(cells)} (${name}).`;
      return `${number} has ${itsMines(total)} in ${these(cells)} (${name}).`;
    case 'atMost':
      if (found > 0) return `${hasSome}, so ${holding(step)} more.`;
      return `${number} allows at most ${counted(mines, 'mine')} in ${these(cells)} (${name}).`;
    case 'atLeast':
      return `${needs}. Only ${spell(step.others.length)} can lie elsewhere, so ${holding(step)}.`;
    case 'tooMany':
      return `But then this ${total} would touch ${counted(found, 'mine')}, which is too many.`;
    default:
      return `But then this ${total} would have room for ${found + cells === 0 ? 'no mine' : `only ${counted(found + cells, 'mine')}`}.`;
  }
}

function tellWithGroups(step: SumStep, { found, needed, grouped, bound, names }: Sum): string {
  const { total, depth, name, mines } = step;
  const cells = step.cells.length;
  const others = step.others.length;
  const from = `from ${listed(names)}`;
  const number = `${depth > 0 ? 'Then this' : 'This'} ${total}`;
  const wants = `${spell(needed)} ${found > 0 ? 'more ' : ''}${plural(needed, 'mine')}`;
  const gets = (limit: string): string =>
    found > 0
      ? `${number} needs ${wants}. It gets ${limit}${spell(grouped)} ${from}`
      : `${number} gets ${limit}${counted(grouped, 'mine')} ${from}`;
  switch (step.kind) {
    case 'safe':
      return `${number} gets ${found > 0 ? `its ${last(needed)}` : itsMines(total)} ${from}, so its other ${plural(cells, 'cell')} ${verdict(step, false)}.`;
    case 'mines':
      return `${gets(BOUNDS[bound] || 'only ')}, so its other ${plural(cells, 'cell')} ${verdict(step, true)}.`;
    case 'exactly':
      return `${gets('')}, so its ${last(mines)} ${are(mines)} in ${these(cells)} (${name}).`;
    case 'atMost':
      return `${gets(BOUNDS[bound])}, so ${holding(step)}.`;
    case 'atLeast':
      return `${gets(BOUNDS[bound] || 'only ')}${others > 0 ? ` and at most ${spell(others)} elsewhere` : ''}, so ${holding(step)}.`;
    case 'tooMany':
      return `But this ${total} needs ${needed > 0 ? 'only ' : ''}${wants}, and would get ${BOUNDS[bound]}${spell(grouped)} ${from}.`;
    default:
      return `But this ${total} needs ${wants}, and could get only ${spell(grouped)} ${from}${cells > 0 ? ` and ${spell(cells)} elsewhere` : ''}.`;
  }
}

function tellCount(step: SumStep, sum: Sum): string {
  const { total, depth } = step;
  const { found, needed } = sum;
  const cells = step.cells.length;
  if (step.groups.length > 0) return tellCountWithGroups(step, sum);
  const left = `${needed} ${plural(needed, 'mine')} ${are(needed)} left`;
  switch (step.kind) {
    case 'safe':
      return `${depth > 0 ? 'That leaves no mine' : `No mine is left (${total} − ${found} = 0)`}, so ${these(cells)} ${verdict(step, false)}.`;
    case 'mines':
      return `${left} and only ${cells} ${plural(cells, 'cell')}, so ${cells === 1 ? 'it' : 'they'} ${verdict(step, true)}.`;
    case 'tooMany':
      return `But that makes ${found} mines, and the board has only ${total}.`;
    case 'tooFew':
      return `But then ${left}, with room for ${cells === 0 ? 'none' : `only ${cells}`}.`;
    default:
      if (!step.name)
        return `The board has ${total} mines, and ${found} ${are(found)} found. So ${total} − ${found} = ${needed} ${are(needed)} left.`;
      return `${left}${step.kind === 'atLeast' ? `. Only ${step.others.length} can lie elsewhere` : ''}, so ${holding(step)}.`;
  }
}

function tellCountWithGroups(step: SumStep, { needed, grouped, bound, names, written }: Sum): string {
  const cells = step.cells.length;
  const others = step.others.length;
  const groups = names.length > MOST_GROUPS_NAMED ? 'the groups' : listed(names);
  const hold = `${groups} ${names.length === 1 ? 'holds' : 'hold'} ${BOUNDS[bound]}${written}`;
  const left = `${needed} ${plural(needed, 'mine')} ${step.depth > 0 ? 'would be' : are(needed)} left`;
  const rest = `the other ${plural(cells, 'cell')}`;
  switch (step.kind) {
    case 'safe':
      return `${left}, and ${hold}. So ${rest} ${verdict(step, false)}.`;
    case 'mines':
      return `${left}, and ${hold}. That leaves ${needed - grouped} for ${rest}, so ${cells === 1 ? 'it' : 'they'} ${verdict(step, true)}.`;
    case 'tooMany':
      return `But ${needed === 0 ? 'no mine would be left' : `only ${left}`}, and ${hold}.`;
    case 'tooFew':
      return `But ${left}, and ${hold}. The rest would have ${cells === 0 ? 'no' : 'too little'} room.`;
    default:
      return `${left}, and ${hold}.${step.kind === 'atLeast' && others > 0 ? ` Only ${others} can lie elsewhere.` : ''} So ${holding(step)}.`;
  }
}
