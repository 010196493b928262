import type { Point } from 'minesweeper-core';
import type { RefObject } from 'react';

/** Moves a board's one tab stop, and the focus with it. */
export interface Focus {
  tabStop: () => Point;
  /** Makes a cell the tab stop. */
  select: (cell: Point) => void;
  /** Focuses the cell that a pointer is on. */
  byPointer: (cell: Point) => void;
  /** Focuses a cell and scrolls to it, once `afterRender` tells that it is mounted. */
  byKey: (cell: Point) => void;
  afterRender: () => void;
}

/** The nearest cell that is on the board. */
export function nearestCell(rows: readonly string[], { x, y }: Point): Point {
  const within = (index: number, length = 0): number => Math.max(0, Math.min(index, length - 1));
  return { x: within(x, rows[0]?.length), y: within(y, rows.length) };
}

/** The focused element within a root, seen through the open shadow roots that it holds. */
function focusedIn(root?: (Node & Partial<DocumentOrShadowRoot>) | null): Element | null | undefined {
  return root?.activeElement && (focusedIn(root.activeElement.shadowRoot) ?? root.activeElement);
}

/** The focus of a grid. `showTabStop` renders it. */
export function createFocus(grid: RefObject<HTMLElement | null>, showTabStop: (cell: Point) => void): Focus {
  let stop: Point = { x: 0, y: 0 };
  let isDue = false;

  function select(cell: Point): void {
    if (cell.x !== stop.x || cell.y !== stop.y) showTabStop((stop = cell));
  }

  // The page cannot see into the grid's own root if that is a closed one.
  function focused(): Element | null | undefined {
    return focusedIn(grid.current?.getRootNode()) ?? focusedIn(grid.current?.ownerDocument);
  }

  function focusStop(byKey: boolean): void {
    const element = grid.current?.querySelector<HTMLElement>(`[data-x="${stop.x}"][data-y="${stop.y}"]`);
    element?.focus({ preventScroll: true, focusVisible: byKey });
    if (byKey) element?.scrollIntoView?.({ block: 'nearest' });
  }

  return {
    tabStop: () => stop,
    select,

    // Focusing forces a layout, which the move should not wait for. Mostly the browser has done it by then.
    byPointer(cell) {
      const before = focused();
      select(cell);
      setTimeout(() => focused() === before && focusStop(false));
    },

    byKey(cell) {
      isDue = true;
      showTabStop((stop = cell));
    },

    afterRender() {
      if (isDue) focusStop(true);
      isDue = false;
    },
  };
}
