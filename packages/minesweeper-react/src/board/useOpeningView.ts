import type { Point } from 'minesweeper-core';
import { useEffect, useRef, type RefObject } from 'react';
import { useBeforePaint } from '../react/latest.ts';
import { scrollToCell } from './geometry.ts';
import type { Focus } from './input/focus.ts';

interface Opening {
  gameKey?: string;
  start?: Point;
  /** Any value that changes when the board has taken another shape, so that the start cell is found again. */
  shape: string;
}

/** Shows each new game from its top left corner, or from its start cell, which also gets the tab stop. */
export function useOpeningView(
  grid: RefObject<HTMLElement | null>,
  focus: Focus,
  { gameKey, start, shape }: Opening,
): void {
  const shownKey = useRef(gameKey);
  useBeforePaint(() => {
    if (grid.current && gameKey !== shownKey.current)
      Object.assign(grid.current, { scrollLeft: 0, scrollTop: 0 });
    shownKey.current = gameKey;
    if (start) focus.follow(start);
  }, [grid, focus, gameKey, start]);

  useEffect(() => {
    if (start && grid.current) scrollToCell(grid.current, start);
  }, [grid, gameKey, start, shape]);
}
