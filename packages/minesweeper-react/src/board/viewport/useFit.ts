import type { RefObject } from 'react';
import { useBeforePaint } from '../../react/latest.ts';
import { rowsOf, sizeOf } from '../geometry.ts';

/** Keeps the cells of a grid as large as its room allows. CSS holds the result to the least size of a cell. */
export function useFit(
  grid: RefObject<HTMLElement | null>,
  fit: string,
  width: number,
  height: number,
): void {
  useBeforePaint(() => {
    const board = grid.current;
    const page = board?.ownerDocument.defaultView;
    if ((fit !== 'width' && fit !== 'contain') || !board || !page?.ResizeObserver) return undefined;

    const refit = (): void => {
      const size = largestCell(board, fit === 'contain');
      const pixel = 1 / page.devicePixelRatio;
      // The thousandth keeps a rounding error from costing a whole pixel.
      if (size > 0) board.style.setProperty('--_fitted', `${Math.floor(size / pixel + 0.001) * pixel}px`);
    };

    // A change of size within an observer's callback would reach the page as an error.
    let request = 0;
    const refitSoon = (): void => {
      page.cancelAnimationFrame(request);
      request = page.requestAnimationFrame(refit);
    };

    refit();
    // A parent that is only as large as its content does not tell when the room around it grows.
    const observer = new page.ResizeObserver(refitSoon);
    for (let box: Element | null = board; box; box = box.parentElement) observer.observe(box);
    page.addEventListener('resize', refitSoon);

    return () => {
      observer.disconnect();
      page.removeEventListener('resize', refitSoon);
      page.cancelAnimationFrame(request);
      board.style.removeProperty('--_fitted');
    };
  }, [grid, fit, width, height]);
}

function largestCell(grid: HTMLElement, isContained: boolean): number {
  const { width, height } = sizeOf(grid);
  const across = roomFor(grid, `var(--_cell-max) * ${width}`).width / width;
  if (!isContained) return across;
  const tallest = `var(--_cell-max) * ${height}`;
  const size = Math.min(across, roomFor(grid, `${across * width}px`, tallest).height / height);
  // At the width that this gives, the note and the footer may take more lines.
  return Math.min(size, roomFor(grid, `${size * width}px`, tallest).height / height);
}

/**
 * The room that the page's layout gives a board that asks for this size. Asking leaves the frame, flex siblings
 * and the user's own limits to the browser.
 */
function roomFor(grid: HTMLElement, width: string, height?: string): { width: number; height: number } {
  const rows = rowsOf(grid);
  const { scrollLeft, scrollTop } = grid;
  grid.toggleAttribute('data-measuring', true);
  rows.style.width = `calc(${width})`;
  rows.style.height = height ? `calc(${height})` : '';

  // Unlike `clientWidth`, the computed style is not rounded.
  const style = getComputedStyle(grid);
  const inner = (length: string, ...edges: string[]): number =>
    edges.reduce((rest, edge) => rest - parseFloat(edge), parseFloat(length));
  const room = {
    width: inner(
      style.width,
      style.borderLeftWidth,
      style.borderRightWidth,
      style.paddingLeft,
      style.paddingRight,
    ),
    height: inner(
      style.height,
      style.borderTopWidth,
      style.borderBottomWidth,
      style.paddingTop,
      style.paddingBottom,
    ),
  };

  grid.toggleAttribute('data-measuring', false);
  rows.removeAttribute('style');
  Object.assign(grid, { scrollLeft, scrollTop });
  return room;
}
