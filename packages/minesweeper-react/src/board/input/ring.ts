import type { Point } from 'minesweeper-core';
import { cellElement } from '../geometry.ts';

const RING_MS = 450;
/** Its colour is the flag's, so without a theme there is no ring. */
const RING = {
  outline: '5px solid var(--ms-flag, var(--_flag))',
  outlineOffset: '14px',
  position: 'relative',
  zIndex: 1,
};
const SPREAD = { ...RING, outlineOffset: '34px', outlineWidth: '0px' };

/** A finger hides the cell that it marks, so a ring spreads around it. */
export function showRing(grid: Element, cell: Point): void {
  // Users' tests run in jsdom, which has no animations.
  cellElement(grid, cell)?.animate?.(
    [RING, matchMedia('(prefers-reduced-motion)').matches ? RING : SPREAD],
    RING_MS,
  );
}
