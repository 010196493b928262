import { cellSize, isOverview, screenPlaceAt, scrolledArea, screenSizeOf } from '../geometry.ts';

/** The columns or rows from `from` up to, but not including, `to`. */
export interface Range {
  from: number;
  to: number;
}

/** The mounted part of a board. */
export interface Ranges {
  columns: Range;
  rows: Range;
}

/** How many cells are mounted beyond each edge, so that scrolling seldom gets ahead of them. */
const MARGIN = 3;
/** The mounted part moves by this many cells at a time, so that most frames of a scroll render nothing. */
const STEP = 4;
/** A board that is drawn smaller than this, as it is while it grows into sight, mounts no more cells for that. */
const LEAST_SCALE = 0.5;

/** The cells of a grid that are on the screen, and a few more. Nothing while the grid is not displayed. */
export function visibleRanges(grid: Element, page: Window): Ranges | undefined {
  const size = cellSize(grid);
  if (size === 0) return undefined;
  if (isOverview(grid)) return { columns: { from: 0, to: 0 }, rows: { from: 0, to: 0 } };
  const board = screenSizeOf(grid);
  const scrolled = scrolledArea(grid);
  const [screenStart, screenEnd] = [
    screenPlaceAt(grid, 0, 0),
    screenPlaceAt(grid, page.innerWidth, page.innerHeight),
  ];

  function along(axis: 'x' | 'y', side: 'width' | 'height', screenPixels: number): Range {
    // At a scale of 0 the screen has no place on the board, and these are not numbers.
    const onScreen = Math.max(screenEnd[axis] - screenStart[axis] || 0, screenPixels / size);
    const length = Math.min(scrolled[side], onScreen, screenPixels / size / LEAST_SCALE);
    // A box that is off the screen mounts the cells that would come into sight first.
    const lastStart = scrolled[axis] + scrolled[side] - length;
    const start = Math.max(scrolled[axis], Math.min(screenStart[axis] || 0, lastStart));
    return {
      from: Math.max(Math.floor((start - MARGIN) / STEP) * STEP, 0),
      to: Math.min(Math.ceil((start + length + MARGIN) / STEP) * STEP, board[side]),
    };
  }

  return { columns: along('x', 'width', page.innerWidth), rows: along('y', 'height', page.innerHeight) };
}
