import { neighbours, type Point } from '../board/cells.ts';
import { isOpen, type Rows } from '../board/rows.ts';
import type { Position } from '../solver/position.ts';

/** Every cell of a board, row by row. */
export function pointsOf(rows: Rows): Point[] {
  return rows.flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })));
}

/** What a reasoner may use. Left out, that is every number and the mine count. */
export interface Premises {
  numbers?: Point[];
  knownMines?: Point[];
  /** Without the count, only the neighbours of the numbers are filled in. */
  mineCount?: boolean;
}

/** Every layout that fits, as 1 for a mine and 0 for a safe cell, row by row, found by trying both for each cell. */
export function allLayouts(position: Position, premises: Premises = {}): number[][] {
  const { width, mines, rows } = position;
  const indexOf = ({ x, y }: Point): number => y * width + x;
  const isCovered = ({ x, y }: Point): boolean => !isOpen(rows[y][x]);
  const { numbers = pointsOf(rows).filter((cell) => !isCovered(cell)), mineCount = true } = premises;
  const known = new Set(premises.knownMines?.map(indexOf));
  const sums = numbers.map((cell) => ({
    cells: neighbours(position, cell).filter(isCovered).map(indexOf),
    total: Number(rows[cell.y][cell.x]),
  }));
  if (mineCount) sums.push({ cells: pointsOf(rows).filter(isCovered).map(indexOf), total: mines });
  const cells = [...new Set(sums.flatMap((sum) => sum.cells))];

  const layouts: number[][] = [];
  const layout = pointsOf(rows).map(() => 0);
  const unset = new Set(cells);
  const canBeMet = (sum: (typeof sums)[number]): boolean => {
    const placed = sum.cells.filter((cell) => layout[cell]).length;
    return placed <= sum.total && sum.total <= placed + sum.cells.filter((cell) => unset.has(cell)).length;
  };
  function fill(index: number): void {
    if (!sums.every(canBeMet)) return;
    if (index === cells.length) return void layouts.push([...layout]);
    const cell = cells[index];
    unset.delete(cell);
    for (const value of known.has(cell) ? [1] : [0, 1]) {
      layout[cell] = value;
      fill(index + 1);
    }
    layout[cell] = 0;
    unset.add(cell);
  }
  fill(0);
  return layouts;
}

/** The share of the layouts in which each cell is a mine. */
export function sharesOf(layouts: number[][]): number[] {
  return layouts[0].map((_, cell) => layouts.filter((layout) => layout[cell]).length / layouts.length);
}

/** How many of the layouts the best play wins. It tries every order of reveals. */
export function mostWins(position: Position, layouts: number[][]): number {
  const indexOf = ({ x, y }: Point): number => y * position.width + x;
  const outcomes = (cell: Point, some: number[][]): number[][][] => {
    const parts = new Map<number, number[][]>();
    for (const layout of some.filter((one) => !one[indexOf(cell)])) {
      const shown = neighbours(position, cell).filter((other) => layout[indexOf(other)]).length;
      parts.set(shown, [...(parts.get(shown) ?? []), layout]);
    }
    return [...parts.values()];
  };
  const known = new Map<string, number>();
  const winsFrom = (cell: Point, some: number[][]): number =>
    outcomes(cell, some).reduce((sum, part) => sum + (part.length < some.length ? wins(part) : 0), 0);
  function wins(some: number[][]): number {
    const key = some.map((layout) => layouts.indexOf(layout)).join();
    const most =
      known.get(key) ?? Math.max(1, ...pointsOf(position.rows).map((cell) => winsFrom(cell, some)));
    known.set(key, most);
    return most;
  }
  return wins(layouts);
}
