// What a board draws on its cells beside their states, and how that adds up with the user's `cellProps`.
import type { MinesweeperError, Point } from 'minesweeper-core';
import type { Hint } from 'minesweeper-core/solver';
import type { CSSProperties } from 'react';
import { isFar } from '../locales/far-cells.ts';
import type { HintRole } from '../locales/game.ts';
import type { PartLabels } from '../locales/labels.ts';
import { percentOf } from '../locales/percent.ts';
import type { Appearance } from '../parts/appearance.tsx';
import { badChoice, badProp } from '../parts/bad-props.ts';
import type { CellProps } from '../parts/props.ts';

/** What a highlight says of its cell. It shows as `data-hint`. */
export type HighlightKind = HintRole | 'start';

/** A mark of your own on a cell. */
export interface Highlight extends Point {
  kind: HighlightKind;
  /** What a screen reader hears in place of the kind's name. */
  description?: string;
  /** More `data-*` attributes for the cell, to style it by. */
  attributes?: Record<`data-${string}`, string>;
}

/** More props for the cell at a place. */
export type CellPropsAt = (x: number, y: number, labels: PartLabels) => CellProps | undefined;

/** All that a board adds to its cells. */
export interface Decorations {
  /** Of several on one cell the last is drawn, and all are described. */
  highlights: readonly Highlight[];
  /** Each cell's chance of being a mine, row by row. */
  risks?: Float64Array;
  /** The rows that the risks are about. */
  rows?: readonly string[];
  cellProps?: CellPropsAt;
}

/** The props that a board adds to a cell, which shows this character of a view. */
export type Decorate = (x: number, y: number, shows: string) => CellProps | undefined;

const KINDS: readonly HighlightKind[] = ['safe', 'mine', 'guess', 'proof', 'start'];

/** One object for each percentage, so that a cell whose risk stays the same does not render. */
const TINTS: CSSProperties[] = Array.from({ length: 101 }, (_, percent) =>
  Object.fromEntries([['--_risk', percent / 100]]),
);

/** The cells of a hint, those that it decides first. */
export function highlightsOf({
  safe,
  mines,
  guess,
  numbers,
  knownMines,
}: Hint): (Point & { kind: HintRole })[] {
  const as = (kind: HintRole, cells: Point[]): (Point & { kind: HintRole })[] =>
    cells.map(({ x, y }) => ({ x, y, kind }));
  return [
    ...as('safe', safe),
    ...as('mine', mines),
    ...as('guess', guess ? [guess] : []),
    ...as('proof', [...numbers, ...knownMines]),
  ];
}

/** The error for the first highlight that is not one. One that is off the board is just not drawn. */
export function findBadHighlight(highlights: readonly Highlight[] = []): MinesweeperError | undefined {
  if (!Array.isArray(highlights)) return badProp('highlights', 'an array of { x, y, kind }', highlights);
  for (const [i, highlight] of highlights.entries()) {
    const axis = (['x', 'y'] as const).find((name) => !Number.isInteger(highlight?.[name]));
    const error = axis
      ? badProp(`highlights[${i}].${axis}`, 'a whole number', highlight?.[axis])
      : badChoice(`highlights[${i}].kind`, KINDS, highlight.kind);
    if (error) return error;
  }
  return undefined;
}

/** Merges the highlights, the risks and the user's props of each cell, so that none replaces another. */
export function decorator(
  { highlights, risks, rows = [], cellProps }: Decorations,
  width: number,
  labels: Appearance['labels'],
): Decorate | undefined {
  if (highlights.length === 0 && !risks && !cellProps) return undefined;
  const marksAt = new Map<string, Highlight[]>();
  for (const mark of highlights) {
    const place = `${mark.x},${mark.y}`;
    marksAt.set(place, [...(marksAt.get(place) ?? []), mark]);
  }

  return (x, y, shows) => {
    const own = cellProps?.(x, y, labels);
    const marks = marksAt.get(`${x},${y}`) ?? [];
    const drawn = marks.at(-1);
    const percent = risks && '.?F'.includes(shows) ? percentOf(risks[y * width + x]) : undefined;
    if (!drawn && percent === undefined) return own;

    const descriptions = new Set([
      ...marks.map(
        ({ kind, description }) =>
          description ?? (kind === 'start' ? labels.startHere : labels.hintRole(kind)),
      ),
      percent !== undefined && labels.risk(`${percent}%`),
      own?.['aria-description'],
    ]);
    return {
      ...own,
      ...(drawn && { ...drawn.attributes, 'data-hint': drawn.kind }),
      ...(percent !== undefined && {
        'data-risk': percent,
        'data-far': !drawn && isFar(rows, x, y, percent / 100) ? '' : undefined,
        style: own?.style ? { ...TINTS[percent], ...own.style } : TINTS[percent],
      }),
      'aria-description': [...descriptions].filter(Boolean).join(', '),
    };
  };
}
