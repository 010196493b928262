// A hint and the risks, as props for cells and as sentences.
import type { Point } from 'minesweeper-core';
import type { Hint } from 'minesweeper-core/solver';
import type { CSSProperties } from 'react';
import type { LabelsAtHand } from '../locales/labels.ts';
import { percentage, percentOf } from '../locales/percent.ts';
import { solverLabels, type HintRole, type SolverLabels } from '../locales/solver.ts';
import type { CellProps, CellPropsAt } from '../parts/props.ts';

/** What the solver has to show on a board. */
export interface Advice {
  rows: readonly string[];
  hint?: Hint;
  /** Row by row. */
  risks?: Float64Array;
}

type AdviceProps = CellProps & { 'data-hint'?: HintRole; 'data-risk'?: string };

const MOST_PLACES_SPOKEN = 8;
/** One object for each percentage, so that a cell whose risk stays the same does not render. */
const TINTS: CSSProperties[] = Array.from({ length: 101 }, (_, percent) =>
  Object.fromEntries([['--_risk', percent / 100]]),
);

export function withSolverLabels(labels: LabelsAtHand): LabelsAtHand & SolverLabels {
  return { ...solverLabels, ...labels };
}

/** The cells of a hint by their role, the decided ones first. */
function rolesOf({ safe, mines, guess, numbers, knownMines }: Hint): [HintRole, Point[]][] {
  const roles: [HintRole, Point[]][] = [
    ['safe', safe],
    ['mine', mines],
    ['guess', guess ? [guess] : []],
    ['proof', [...numbers, ...knownMines]],
  ];
  return roles.filter(([, cells]) => cells.length > 0);
}

/** The first cell that a hint decides. */
export function mainCellOf(hint: Hint): Point | undefined {
  return rolesOf(hint)[0]?.[1][0];
}

/** Highlights the cells of a hint, and gives each covered cell its risk. */
export function adviceOnCells({ rows, hint, risks }: Advice): CellPropsAt {
  const width = rows[0].length;
  const roles = new Map<number, HintRole>();
  for (const [role, cells] of hint ? rolesOf(hint) : [])
    for (const { x, y } of cells) roles.set(y * width + x, role);

  return (x, y, labels): AdviceProps | undefined => {
    const role = roles.get(y * width + x);
    const percent = risks && '.?F'.includes(rows[y][x]) ? percentOf(risks[y * width + x]) : undefined;
    if (!role && percent === undefined) return undefined;
    const { hintRole = solverLabels.hintRole, risk = solverLabels.risk } = labels;
    return {
      'data-hint': role,
      ...(percent !== undefined && { 'data-risk': String(percent), style: TINTS[percent] }),
      'aria-description': [role && hintRole(role), percent !== undefined && risk(`${percent}%`)]
        .filter(Boolean)
        .join(', '),
    };
  };
}

/** The reason of a hint, in a plain sentence. */
export function explainHint(hint: Hint, rows: readonly string[], labels: SolverLabels): string {
  const reason = reasonOf(hint, rows, labels);
  return hint.wrongFlags.length > 0 ? `${labels.hintWrongFlags(hint.wrongFlags.length)} ${reason}` : reason;
}

function reasonOf(
  { kind, safe, mines, numbers, guess }: Hint,
  rows: readonly string[],
  labels: SolverLabels,
): string {
  const [first, second] = numbers.map(({ x, y }) => Number(rows[y][x]));
  switch (kind) {
    case 'oneNumber':
      return safe.length > 0 ? labels.hintSatisfied(first) : labels.hintFull(first);
    case 'twoNumbers':
      if (mines.length === 0) return labels.hintPair(first, second, 'safe');
      return labels.hintPair(first, second, safe.length === 0 ? 'mines' : 'both');
    case 'severalNumbers':
      return labels.hintSeveral(numbers.length, safe.length, mines.length);
    case 'mineCount':
      return labels.hintMineCount(safe.length, mines.length);
    default:
      return guess ? labels.hintGuess(percentage(guess.risk)) : labels.hintNone;
  }
}

/** Where the cells of a hint are, for a player who cannot see the highlights. */
export function locateHint(hint: Hint, labels: SolverLabels): string {
  const sentences = rolesOf(hint).map(([role, cells]) => {
    const places = cells.slice(0, MOST_PLACES_SPOKEN).map(({ x, y }) => ({ row: y + 1, column: x + 1 }));
    return labels.hintPlaces(labels.hintRole(role), places, cells.length - places.length);
  });
  return sentences.join(' ');
}
