import { useEffect, useState, useSyncExternalStore, type RefObject } from 'react';
import { isSame } from '../../react/same.ts';
import { rowsOf } from '../geometry.ts';
import { visibleRanges, type Range, type Ranges } from './visible-range.ts';

/** Which cells of a board are mounted. */
export interface Viewport extends Ranges {
  /** Whether the board is too large to mount whole. */
  windowed: boolean;
  /** Whether gaps may stand for the cells that are left out. They take a `style`, which server markup must not have. */
  hasGaps: boolean;
}

const MOST_CELLS_MOUNTED_WHOLE = 2500;
const TOP_LEFT: Ranges = { columns: { from: 0, to: 32 }, rows: { from: 0, to: 32 } };

/** Which cells to mount: all of a small board, and those near the screen of a large one. */
export function useViewport(grid: RefObject<HTMLElement | null>, width: number, height: number): Viewport {
  const windowed = width * height > MOST_CELLS_MOUNTED_WHOLE;
  const [visible, setVisible] = useState(TOP_LEFT);
  // This is false on a server and during hydration, and true from the first render otherwise.
  const hasGaps = useSyncExternalStore(
    neverChanges,
    () => windowed,
    () => false,
  );

  useEffect(() => {
    if (!hasGaps || !grid.current) return undefined;
    return watchViewport(grid.current, (next) => isSame(next, visible, 2) || setVisible(next));
  }, [grid, hasGaps, visible, width, height]);

  if (!windowed) return { columns: { from: 0, to: width }, rows: { from: 0, to: height }, windowed, hasGaps };
  const { columns, rows } = visible;
  return {
    columns: within(columns, width),
    rows: within(rows, height),
    windowed,
    hasGaps,
  };
}

function neverChanges(): () => void {
  return () => undefined;
}

function within({ from, to }: Range, length: number): Range {
  return { from: Math.min(from, length - 1), to: Math.min(to, length) };
}

/** Reports the visible cells whenever they may have changed. Returns a function that stops it. */
function watchViewport(grid: HTMLElement, report: (ranges: Ranges) => void): (() => void) | undefined {
  const page = grid.ownerDocument.defaultView;
  // Users' tests run in jsdom, which has no layout to follow.
  if (!page?.ResizeObserver) return undefined;

  const measure = (): void => {
    const ranges = visibleRanges(grid, page);
    if (ranges) report(ranges);
  };

  const sizes = new page.ResizeObserver(measure);
  sizes.observe(grid);
  sizes.observe(rowsOf(grid));
  // A transform brings a gap into sight with no scroll and no change of size.
  const gaps = new page.IntersectionObserver(measure);
  for (const gap of grid.querySelectorAll('.ms-gap')) gaps.observe(gap);

  const listening = new AbortController();
  const { signal } = listening;
  // Scroll events do not leave a shadow root, so the grid needs a listener of its own.
  grid.addEventListener('scroll', measure, { signal });
  page.addEventListener('scroll', measure, { signal, capture: true });
  page.addEventListener('resize', measure, { signal });

  return () => {
    sizes.disconnect();
    gaps.disconnect();
    listening.abort();
  };
}
