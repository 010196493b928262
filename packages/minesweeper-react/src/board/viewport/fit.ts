import { rowsOf, type Size } from '../geometry.ts';

/** The largest cell, in whole device pixels, at which a grid would have room for so many columns and rows. */
export function largestCell(
  grid: HTMLElement,
  { width, height }: Size,
  isContained: boolean,
  pixelRatio: number,
): number {
  // The thousandth keeps a rounding error from costing a whole pixel.
  const crisp = (size: number): number => Math.floor(size * pixelRatio + 0.001) / pixelRatio;
  const tallest = `var(--_cell-max) * ${height}`;

  /** A narrower board wraps its note and its footer into more lines, so each smaller size is measured again. */
  function contained(size: number): number {
    const down = crisp(roomFor(grid, `${size * width}px`, tallest).height / height);
    return down < size ? contained(down) : size;
  }

  const across = crisp(roomFor(grid, `var(--_cell-max) * ${width}`).width / width);
  return isContained ? contained(across) : across;
}

/**
 * The room that the page's layout gives a board that asks for this size. Asking leaves the frame, flex siblings
 * and the user's own limits to the browser.
 */
function roomFor(grid: HTMLElement, width: string, height?: string): Size {
  const rows = rowsOf(grid);
  const { scrollLeft, scrollTop } = grid;
  grid.toggleAttribute('data-measuring', true);
  Object.assign(rows.style, { width: `calc(${width})`, height: height ? `calc(${height})` : '' });

  // Unlike `clientWidth`, the computed style is not rounded.
  const style = getComputedStyle(grid);
  const pixels = (name: string): number => parseFloat(style.getPropertyValue(name));
  const edge = (side: string): number => pixels(`border-${side}-width`) + pixels(`padding-${side}`);
  const room = {
    width: pixels('width') - edge('left') - edge('right'),
    height: pixels('height') - edge('top') - edge('bottom'),
  };

  grid.toggleAttribute('data-measuring', false);
  Object.assign(rows.style, { width: '', height: '' });
  Object.assign(grid, { scrollLeft, scrollTop });
  return room;
}
