/** The columns or rows from `from` up to, but not including, `to`. */
export interface Range {
  from: number;
  to: number;
}

/** Where something starts and ends along one axis, in pixels of the page's viewport. */
type Span = readonly [start: number, end: number];

/** Ranges move in steps of this many cells, so that most scroll events change nothing. */
const STEP = 4;

/**
 * The cells to mount along one axis: those that the scrolling box shows on the screen, and a few more.
 * For a box that is off the screen they are the ones that would come into sight first.
 */
export function visibleRange(
  cells: number,
  [start, end]: Span,
  [boxStart, boxEnd]: Span,
  screen: number,
): Range {
  const size = (end - start) / cells;
  const length = Math.min(boxEnd - boxStart, screen);
  const offset = Math.max(boxStart, Math.min(0, boxEnd - length)) - start;
  return {
    from: Math.max((Math.floor(offset / size / STEP) - 1) * STEP, 0),
    to: Math.min((Math.ceil((offset + length) / size / STEP) + 1) * STEP, cells),
  };
}

/** The indices of a range in rising order, with one more that must stay mounted wherever it is. */
export function indicesOf({ from, to }: Range, kept = from): number[] {
  const indices = Array.from({ length: to - from }, (_, i) => from + i);
  if (kept < from) indices.unshift(kept);
  else if (kept >= to) indices.push(kept);
  return indices;
}
