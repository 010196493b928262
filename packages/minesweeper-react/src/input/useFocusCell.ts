import type { Point } from 'minesweeper-core';
import { useRef, useState, type RefObject } from 'react';
import { useBeforePaint } from '../react/latest.ts';

/** The board's one tab stop. */
export interface FocusCell {
  cell: Point;
  /** The cell that an event is on. */
  locate: (event: Event) => Point | undefined;
  /** Makes a cell the tab stop. */
  select: (cell: Point) => void;
  /** Focuses the cell that a pointer is on. */
  focusByPointer: (cell: Point) => void;
  /** Focuses a cell and scrolls to it, mounting it first if need be. */
  focusByKey: (cell: Point) => void;
}

/** The element of a cell, if it is mounted. */
function findCell(grid: HTMLElement | null, { x, y }: Point): HTMLElement | null | undefined {
  return grid?.querySelector<HTMLElement>(`[aria-rowindex="${y + 1}"] [data-x="${x}"]`);
}

/** The path sees into a shadow root, where `target` does not. `instanceof` would fail in an iframe. */
function locate(grid: HTMLElement | null, event: Event): Point | undefined {
  const path: Partial<HTMLElement>[] = event.composedPath();
  const inside = path.slice(0, Math.max(grid ? path.indexOf(grid) : 0, 0));
  const cell = inside.find((node) => node.dataset?.x)?.dataset;
  return cell && { x: Number(cell.x), y: Number(cell.y) };
}

/** Keeps the tab stop on a cell of the board, and moves the focus. */
export function useFocusCell(grid: RefObject<HTMLElement | null>, width: number, height: number): FocusCell {
  const [wanted, setWanted] = useState<Point>({ x: 0, y: 0 });
  const isDue = useRef(false);
  const onBoard = ({ x, y }: Point): Point => ({
    x: Math.max(0, Math.min(x, width - 1)),
    y: Math.max(0, Math.min(y, height - 1)),
  });
  const cell = onBoard(wanted);

  useBeforePaint(() => {
    if (!isDue.current) return;
    isDue.current = false;
    const element = findCell(grid.current, cell);
    element?.focus({ preventScroll: true, focusVisible: true });
    element?.scrollIntoView?.({ block: 'nearest', inline: 'nearest' });
  });

  return {
    cell,
    locate: (event) => locate(grid.current, event),
    select: (next) => {
      if (next.x !== wanted.x || next.y !== wanted.y) setWanted(next);
    },
    focusByPointer: (next) =>
      findCell(grid.current, next)?.focus({ preventScroll: true, focusVisible: false }),
    focusByKey: (next) => {
      isDue.current = true;
      setWanted(onBoard(next));
    },
  };
}
