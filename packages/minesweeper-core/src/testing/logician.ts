import { neighbours, type Point } from '../board/cells.ts';
import { uncoverLayout } from '../board/layout.ts';
import type { Rows } from '../board/rows.ts';
import { pointsOf } from './oracle.ts';

/** Cells that hold so many mines between them. */
interface Sum {
  cells: number[];
  total: number;
}

/**
 * Whether logic alone clears a layout from a start. It shares nothing with the solver: a cell is decided only
 * when a plain search finds no way to meet the numbers with the cell the other way.
 */
export function clearsByLogic(layout: Rows, start: Point): boolean {
  const size = { width: layout[0].length, height: layout.length };
  const indexOf = ({ x, y }: Point): number => y * size.width + x;
  const board = uncoverLayout(layout).join('');
  const around = pointsOf(layout).map((cell) => neighbours(size, cell).map(indexOf));
  const unknown = new Set(around.keys());
  const shown = new Set<number>();
  const sumOf = (cells: number[]): Sum => {
    const left = cells.filter((cell) => unknown.has(cell));
    return { cells: left, total: left.filter((cell) => board[cell] === '*').length };
  };
  const decide = (cell: number): void => {
    unknown.delete(cell);
    if (board[cell] !== '*') shown.add(cell);
  };
  /** The sums of the numbers within some steps of a cell. */
  const sumsNear = (cell: number, steps: number): Sum[] => {
    const near = new Set<number>();
    for (let cells = [cell]; steps-- > 0 && cells.length > 0;) {
      const numbers = new Set(
        cells.flatMap((one) => around[one]).filter((n) => shown.has(n) && !near.has(n)),
      );
      numbers.forEach((number) => near.add(number));
      cells = [...numbers].flatMap((number) => sumOf(around[number]).cells);
    }
    return [...near].map((number) => sumOf(around[number]));
  };
  const isForced = (cell: number, sums: Sum[], count?: Sum): boolean =>
    !canMeet([{ cells: [cell], total: board[cell] === '*' ? 0 : 1 }, ...sums], count);

  decide(indexOf(start));
  for (let before = Infinity; unknown.size < before;) {
    before = unknown.size;
    for (const number of shown) {
      const { cells, total } = sumOf(around[number]);
      if (total > 0 && total < cells.length) continue;
      cells.forEach(decide);
      shown.delete(number);
    }
    for (const steps of [1, 2, 4, Infinity]) {
      if (unknown.size < before) break;
      const frontier = new Set([...shown].flatMap((number) => sumOf(around[number]).cells));
      for (const cell of frontier) if (isForced(cell, sumsNear(cell, steps))) decide(cell);
    }
    if (unknown.size < before) continue;
    const sums = [...shown].map((number) => sumOf(around[number]));
    const count = sumOf([...unknown]);
    count.cells.filter((cell) => isForced(cell, sums, count)).forEach(decide);
  }
  return [...unknown].every((cell) => board[cell] === '*');
}

/** Whether mines can be placed to meet every sum, and the count of all the mines if it is given. */
function canMeet(sums: Sum[], count?: Sum): boolean {
  const isBroken = ({ cells, total }: Sum): boolean => total < 0 || total > cells.length;
  if (sums.some(isBroken) || (count && isBroken(count))) return false;
  const unmet = sums.filter(({ cells }) => cells.length > 0);
  if (unmet.length === 0) return true;
  const [cell] = (unmet.find(({ cells, total }) => total === 0 || total === cells.length) ?? unmet[0]).cells;
  return [0, 1].some((mines) => {
    const place = (sum: Sum): Sum =>
      sum.cells.includes(cell)
        ? { cells: sum.cells.filter((other) => other !== cell), total: sum.total - mines }
        : sum;
    return canMeet(unmet.map(place), count && place(count));
  });
}
