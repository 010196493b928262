import { useState, type RefObject } from 'react';
import { useBeforePaint } from '../react/latest.ts';
import { visibleRange, type Range } from './range.ts';

/** The mounted part of a board. */
export interface Viewport {
  columns: Range;
  rows: Range;
  /** Whether the board is too large to mount whole. */
  windowed: boolean;
  /** Whether its full size is to be set now. That takes a `style`, which server markup must not have. */
  sized: boolean;
}

const MOST_CELLS_MOUNTED_WHOLE = 2500;
const TOP_LEFT = { columns: { from: 0, to: 40 }, rows: { from: 0, to: 24 } };

/** Follows which cells of a large board are near the screen. The grid scrolls, and its first child is the full board. */
export function useViewport(grid: RefObject<HTMLElement | null>, width: number, height: number): Viewport {
  const windowed = width * height > MOST_CELLS_MOUNTED_WHOLE;
  const [seen, setSeen] = useState<typeof TOP_LEFT>();
  const sized = windowed && seen !== undefined;

  useBeforePaint(() => {
    const scroller = grid.current;
    const content = scroller?.firstElementChild;
    const page = scroller?.ownerDocument.defaultView;
    if (!windowed || !scroller || !content || !page) return undefined;
    if (!sized) return setSeen(TOP_LEFT);

    const measure = (): void => {
      const box = scroller.getBoundingClientRect();
      const { left, right, top, bottom } = content.getBoundingClientRect();
      if (top === bottom) return;
      const next = {
        columns: visibleRange(width, [left, right], [box.left, box.right], page.innerWidth),
        rows: visibleRange(height, [top, bottom], [box.top, box.bottom], page.innerHeight),
      };
      setSeen((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    };
    // Scroll events do not leave a shadow root, so the grid needs a listener of its own.
    const sources = [
      [scroller, 'scroll'],
      [page, 'scroll'],
      [page, 'resize'],
    ] as const;
    const observer = page.ResizeObserver && new page.ResizeObserver(measure);
    observer?.observe(scroller);
    observer?.observe(content);
    for (const [target, type] of sources) target.addEventListener(type, measure, true);
    measure();
    return () => {
      observer?.disconnect();
      for (const [target, type] of sources) target.removeEventListener(type, measure, true);
    };
  }, [grid, width, height, windowed, sized]);

  const { columns, rows } = seen ?? TOP_LEFT;
  const within = ({ from, to }: Range, cells: number): Range =>
    windowed ? { from: Math.min(from, cells - 1), to: Math.min(to, cells) } : { from: 0, to: cells };
  return { columns: within(columns, width), rows: within(rows, height), windowed, sized };
}
