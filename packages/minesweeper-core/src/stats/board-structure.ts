import type { Point } from '../board/cells.ts';
import { uncoverLayout } from '../board/layout.ts';
import { isOpen, type Rows } from '../board/rows.ts';

/**
 * The kinds of cell. A rim cell needs no reveal of its own: it is a number beside a zero, or is open in the
 * position that the game begins from. A lone number is any other number.
 */
export const BORDER = 0;
export const MINE = 1;
export const ZERO = 2;
export const RIM = 3;
export const LONE = 4;

/**
 * The openings and lone numbers of a layout. Cells are numbered column by column, which is ZiNi's scan order,
 * inside a border, so that every cell has eight neighbours.
 */
export interface BoardStructure {
  readonly kinds: Uint8Array;
  /** 1 for each cell that is open, and each mine that is flagged, in the position that the game begins from. */
  readonly given: Uint8Array;
  /** What to add to a cell to reach each neighbour. */
  readonly around: readonly number[];
  /** The zeros and the rim of each opening. */
  readonly openings: readonly (readonly number[])[];
  /** For a zero, the index of its opening. */
  readonly openingOf: Int32Array;
  readonly islands: number;
  readonly bbbv: number;
  readonly columnLength: number;
}

/** Finds the structure of what a position leaves of a checked layout, in time that is linear in its cells. */
export function findStructure(layout: Rows, position: Rows = []): BoardStructure {
  const columnLength = layout.length + 2;
  const around = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => x * columnLength + y)).filter(Boolean);
  const kinds = new Uint8Array((layout[0].length + 2) * columnLength);
  uncoverLayout(layout).forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      kinds[cellOf({ columnLength }, { x, y })] = row[x] === '*' ? MINE : row[x] === '0' ? ZERO : LONE;
    }
  });
  const given = new Uint8Array(kinds.length);
  position.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const cell = cellOf({ columnLength }, { x, y });
      if (isOpen(row[x])) kinds[cell] = RIM;
      if (isOpen(row[x]) || (row[x] === 'F' && kinds[cell] === MINE)) given[cell] = 1;
    }
  });

  const groupOf = new Int32Array(kinds.length).fill(-1);
  /** The connected cells of the same kind as `first`, and for zeros their rim too. */
  function gather(first: number, group: number): number[] {
    const kind = kinds[first];
    const cells = [first];
    groupOf[first] = group;
    for (const cell of cells) {
      if (kinds[cell] !== kind) continue;
      for (const step of around) {
        const next = cell + step;
        if (kind === ZERO && kinds[next] === LONE) kinds[next] = RIM;
        if (groupOf[next] === group || (kinds[next] !== kind && (kind !== ZERO || kinds[next] !== RIM)))
          continue;
        groupOf[next] = group;
        cells.push(next);
      }
    }
    return cells;
  }

  const openings: number[][] = [];
  kinds.forEach((kind, cell) => {
    if (kind === ZERO && groupOf[cell] < 0) openings.push(gather(cell, openings.length));
  });
  let islands = 0;
  let loneNumbers = 0;
  kinds.forEach((kind, cell) => {
    if (kind === LONE && groupOf[cell] < 0) loneNumbers += gather(cell, islands++).length;
  });
  return {
    kinds,
    given,
    around,
    openings,
    openingOf: groupOf,
    islands,
    bbbv: openings.length + loneNumbers,
    columnLength,
  };
}

/** A cell's index in the arrays of a board's structure. */
export function cellOf({ columnLength }: Pick<BoardStructure, 'columnLength'>, { x, y }: Point): number {
  return (x + 1) * columnLength + y + 1;
}

/** Undoes `cellOf`. */
export function pointOf({ columnLength }: BoardStructure, cell: number): Point {
  return { x: Math.floor(cell / columnLength) - 1, y: (cell % columnLength) - 1 };
}
