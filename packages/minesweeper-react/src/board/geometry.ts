// Where a board's cells are on the screen. Nothing else turns cells into pixels, or pixels into cells.
import type { Point } from 'minesweeper-core';

/** A part of a board, in cells. It need not begin or end on a cell's edge. */
export interface Area extends Point {
  width: number;
  height: number;
}

/** The columns and rows of a grid. */
export function sizeOf(grid: Element): { width: number; height: number } {
  return {
    width: Number(grid.getAttribute('aria-colcount')),
    height: Number(grid.getAttribute('aria-rowcount')),
  };
}

/** The element that holds the rows. It is as large as the whole board, mounted or not. */
export function rowsOf(grid: Element): HTMLElement {
  // A board always renders it.
  return grid.firstElementChild as HTMLElement;
}

/** The element of a cell, if it is mounted. */
export function cellElement(grid: Element, { x, y }: Point): HTMLElement | null {
  return grid.querySelector(`[role="gridcell"][data-x="${x}"][data-y="${y}"]`);
}

/** The side of a cell in the layout, which no transform changes. It is 0 while the board is not displayed. */
export function cellSize(grid: Element): number {
  return rowsOf(grid).offsetWidth / sizeOf(grid).width || 0;
}

/** The part of a board that is scrolled into its box. */
export function scrolledArea(grid: Element): Area {
  const size = cellSize(grid);
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = grid;
  return {
    x: scrollLeft / size,
    y: scrollTop / size,
    width: clientWidth / size,
    height: clientHeight / size,
  };
}

/** The place on a board at a point of the viewport, where 2.5 is the middle of column 2. It may be off the board. */
export function placeAt(grid: Element, clientX: number, clientY: number): Point {
  const box = rowsOf(grid).getBoundingClientRect();
  const { width, height } = sizeOf(grid);
  return { x: ((clientX - box.left) / box.width) * width, y: ((clientY - box.top) / box.height) * height };
}

/** The cell that shows at a point of the viewport, if any does. */
export function cellAt(grid: Element, clientX: number, clientY: number): Point | undefined {
  const { x, y } = placeAt(grid, clientX, clientY);
  const shown = scrolledArea(grid);
  const { width, height } = sizeOf(grid);
  const isAcross = x >= shown.x && x < Math.min(shown.x + shown.width, width);
  const isDown = y >= shown.y && y < Math.min(shown.y + shown.height, height);
  return isAcross && isDown ? { x: Math.floor(x), y: Math.floor(y) } : undefined;
}

/** Brings a cell to the middle of a board that scrolls, unless it is in sight with its neighbours. It need not be mounted. */
export function scrollToCell(grid: Element, { x, y }: Point): void {
  const size = cellSize(grid);
  if (size === 0) return;
  const shown = scrolledArea(grid);
  if (x - 1 < shown.x || x + 2 > shown.x + shown.width) grid.scrollLeft = (x + 0.5 - shown.width / 2) * size;
  if (y - 1 < shown.y || y + 2 > shown.y + shown.height) grid.scrollTop = (y + 0.5 - shown.height / 2) * size;
}
