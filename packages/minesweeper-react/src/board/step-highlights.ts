// The cells that a board marks for one step of a hint.
import type { Point } from 'minesweeper-core';
import type { HintStep } from 'minesweeper-core/solver';
import type { HintRole } from '../locales/game.ts';
import type { StepLabels } from '../locales/steps.ts';
import type { Highlight } from './highlights.ts';

type StepHighlight = Highlight & { kind: HintRole };

/** The marks of one step: first the cells that it is about, then what it reads and builds on. */
export function highlightsOfStep(
  steps: readonly HintStep[],
  index: number,
  labels: Required<StepLabels>,
): StepHighlight[] {
  const step = steps[index];
  const decided = decidedBy(steps.slice(0, index + 1));

  const asDecided = ({ x, y }: Point): StepHighlight => {
    const decision = decided.get(keyOf({ x, y }));
    if (!decision) return { x, y, kind: 'proof' };
    const { isMine, depth } = decision;
    const mark = { x, y, kind: isMine ? 'mine' : 'safe' } as const;
    if (depth === 0) return mark;
    return { ...mark, description: labels.supposed(isMine), attributes: { 'data-step': 'supposed' } };
  };
  const asGroup = (cells: Point[], name: string, role: 'group' | 'counted'): StepHighlight[] =>
    cells.map(({ x, y }) => ({
      x,
      y,
      kind: 'proof',
      description: labels.inGroup(name),
      attributes: { 'data-step': role, 'data-group': name },
    }));

  const own = step.name
    ? asGroup(step.cells, step.name, 'group')
    : step.cells.filter(isIn(decided)).map(asDecided);
  if ('numbers' in step) return [...own, ...step.numbers.map(asDecided)];
  if (!('total' in step)) return own;
  // The mine count's known mines are all over the board, and matter only where the step counts them.
  const given =
    step.number || step.groups.length === 0 ? step.knownMines : step.knownMines.filter(isIn(decided));
  return [
    ...own,
    ...[...(step.number ? [step.number] : []), ...given, ...step.knownSafe].map(asDecided),
    ...step.groups.flatMap(({ cells, name }) => asGroup(cells, name, 'counted')),
  ];
}

type Decisions = Map<string, { isMine: boolean; depth: number }>;

const keyOf = ({ x, y }: Point): string => `${x},${y}`;
const isIn =
  (decided: Decisions) =>
  (cell: Point): boolean =>
    decided.has(keyOf(cell));

/** What stands after these steps. A refutation drops all that was supposed. */
function decidedBy(steps: readonly HintStep[]): Decisions {
  const decided: Decisions = new Map();
  for (const step of steps) {
    const { kind, cells, depth } = step;
    for (const [key, decision] of decided) if (decision.depth > depth) decided.delete(key);
    const decide = (some: Point[], isMine: boolean): void => {
      for (const cell of some) decided.set(keyOf(cell), { isMine, depth });
    };
    if (kind === 'safe' || kind === 'mines') decide(cells, kind === 'mines');
    if ('supposed' in step && !step.name) decide(cells, (step.supposed === 'mine') === (kind === 'suppose'));
    if ('mineCells' in step) {
      decide(cells, false);
      decide(step.mineCells, true);
    }
  }
  return decided;
}
