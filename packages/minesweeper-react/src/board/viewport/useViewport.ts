import { useState, type RefObject } from 'react';
import { useBeforePaint } from '../../react/latest.ts';
import type { Range } from './range.ts';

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
const FIRST: Range = { from: 0, to: 32 };

/** Which cells to mount: all of a small board, and those near the screen of a large one. */
export function useViewport(grid: RefObject<HTMLElement | null>, width: number, height: number): Viewport {
  const windowed = width * height > MOST_CELLS_MOUNTED_WHOLE;
  const [seen, setSeen] = useState<Range[]>();

  useBeforePaint(() => {
    if (!windowed) return undefined;
    const following = new AbortController();
    setSeen((last) => last ?? []);
    void import('./follow.ts').then(({ followViewport }) =>
      followViewport(grid.current, width, height, following.signal, setSeen),
    );
    return () => following.abort();
  }, [grid, width, height, windowed]);

  const [columns, rows] = [width, height].map((cells, axis) => {
    const { from, to } = windowed ? (seen?.[axis] ?? FIRST) : { from: 0, to: cells };
    return { from: Math.min(from, cells - 1), to: Math.min(to, cells) };
  });
  return { columns, rows, windowed, sized: windowed && !!seen };
}
