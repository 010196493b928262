// Loaded with the first board that is too large to mount whole.
import type { Range } from './range.ts';

/** Where something starts and ends along one axis, in pixels of the page's viewport. */
type Span = readonly [start: number, end: number];

/** How many cells are mounted beyond each edge, so that scrolling seldom gets ahead of them. */
const MARGIN = 5;

/**
 * The cells to mount along one axis: those that the scrolling box shows on the screen, and a few more.
 * For a box that is off the screen they are the ones that would come into sight first.
 */
function visibleRange(cells: number, [start, end]: Span, [boxStart, boxEnd]: Span, screen: number): Range {
  const size = (end - start) / cells;
  const length = Math.min(boxEnd - boxStart, screen);
  const offset = Math.max(boxStart, Math.min(0, boxEnd - length)) - start;
  return {
    from: Math.max(Math.floor(offset / size) - MARGIN, 0),
    to: Math.min(Math.ceil((offset + length) / size) + MARGIN, cells),
  };
}

/** Reports the columns and rows near the screen whenever they change. The grid's first child is the full board. */
export function followViewport(
  grid: HTMLElement | null,
  width: number,
  height: number,
  signal: AbortSignal,
  report: (ranges: [columns: Range, rows: Range]) => void,
): void {
  const content = grid?.firstElementChild;
  const page = grid?.ownerDocument.defaultView;
  if (!grid || !content || !page?.ResizeObserver || signal.aborted) return;

  let last = '';
  const measure = (): void => {
    const box = grid.getBoundingClientRect();
    const { left, right, top, bottom } = content.getBoundingClientRect();
    if (top === bottom) return;
    const columns = visibleRange(width, [left, right], [box.left, box.right], page.innerWidth);
    const rows = visibleRange(height, [top, bottom], [box.top, box.bottom], page.innerHeight);
    const next = JSON.stringify([columns, rows]);
    if (next !== last) report([columns, rows]);
    last = next;
  };

  const observer = new page.ResizeObserver(measure);
  observer.observe(grid);
  observer.observe(content);
  signal.addEventListener('abort', () => observer.disconnect());
  // Scroll events do not leave a shadow root, so the grid needs a listener of its own.
  grid.addEventListener('scroll', measure, { signal });
  page.addEventListener('scroll', measure, { signal, capture: true });
  page.addEventListener('resize', measure, { signal });
}
