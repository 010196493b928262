import type { Point } from 'minesweeper-core';
import { cellSize, isOverview, rowsOf, screenPlaceAt, screenSizeOf } from '../geometry.ts';

/** Changes the size of a board's cells about a point. Points are in the viewport. */
export interface Zoomer {
  /** Begins a zoom about a point. Until it ends, the board is only drawn at another scale. */
  begin: (about: Point) => void;
  /** Scales the board as it was at the beginning, and moves the place that was under the point to here. */
  preview: (scale: number, to: Point) => void;
  /** Gives the cells the size that they were last drawn at, so that the lines are crisp again. */
  end: () => void;
  /** Notes on the grid, as `data-zoom`, whether the cells can be any smaller. */
  update: () => void;
  /** Leaves the board as it is without a zoom. */
  reset: () => void;
}

/** What a zoom tells of itself, whenever it may have changed. */
export interface ZoomListeners {
  /** Whether the cells can be any smaller. */
  onZoomedIn: (isZoomedIn: boolean) => void;
  /** Whether more cells are in sight than are mounted, so that an overview must stand for them. */
  onFar: (isFar: boolean) => void;
}

const LARGEST_CELL = 72;
/** Each cell is an element of the page, so a zoom that brings more than this into sight shows an overview. */
const MOST_CELLS_SHOWN = 2500;

/** A zoom that is going on. */
interface Zoom {
  /** The side of a cell at the beginning, the least that it may have, and the side that it is drawn at. */
  from: number;
  least: number;
  size: number;
  /** The place on the board, in cells, that is held, and where in the viewport it is now. */
  place: Point;
  to: Point;
}

/** The zoom of a grid. */
export function createZoomer(grid: HTMLElement, page: Window, { onZoomedIn, onFar }: ZoomListeners): Zoomer {
  const rows = rowsOf(grid);
  const { width, height } = screenSizeOf(grid);
  let zoom: Zoom | undefined;

  /** The side of a cell without a zoom, which zoom.css leaves here to be read. */
  const unzoomedSize = (): number => parseFloat(page.getComputedStyle(grid).columnGap);

  function isFar(size: number): boolean {
    const view = viewOf(grid);
    const shown = Math.min(view.width / size, width) * Math.min(view.height / size, height);
    return shown > MOST_CELLS_SHOWN && size < Math.floor(unzoomedSize());
  }

  /** A size in whole device pixels. An overview has no lines to keep crisp, and its cells may be less than a pixel. */
  function crisp(size: number): number {
    return isFar(size) ? size : Math.floor(size * page.devicePixelRatio + 0.01) / page.devicePixelRatio;
  }

  function leastSize(): number {
    const view = viewOf(grid);
    return Math.min(crisp(Math.min(view.width / width, view.height / height)), unzoomedSize());
  }

  /** The box has the size of the board without a zoom. A contained one grows with larger cells, as far as its room goes. */
  function sizeBox(size: number): void {
    const grown = grid.dataset.fit === 'contain' ? size : 0;
    const side = (cells: number, screen: string): string =>
      `max(var(--_unzoomed) * ${cells}, min(${grown * cells}px, ${screen}))`;
    grid.style.containIntrinsicSize = `${side(width, '100vw')} ${side(height, '100vh')}`;
  }

  function update(): void {
    const isIn = (cellSize(grid) - leastSize()) * width > 1;
    grid.setAttribute('data-zoom', isIn ? 'in' : 'out');
    onZoomedIn(isIn);
  }

  sizeBox(0);
  grid.setAttribute('data-zoom', 'out');

  return {
    update,

    begin(about) {
      const from = cellSize(grid);
      const place = screenPlaceAt(grid, about.x, about.y);
      zoom = { from, least: Math.min(leastSize(), from), size: from, place, to: about };
    },

    preview(scale, to) {
      if (!zoom) return;
      const { from, least, place } = zoom;
      const size = Math.min(Math.max(from * scale, least), Math.max(LARGEST_CELL, from));
      zoom = { ...zoom, size, to };

      // A box that grows may move the rows, so they are found anew.
      sizeBox(size);
      rows.style.transform = 'scale(1)';
      const [view, unscaled] = [viewOf(grid), rows.getBoundingClientRect()];
      onFar(isOverview(grid) || isFar(size));
      const left = edgeWithin(to.x - place.x * size, width * size, view.left, view.width);
      const top = edgeWithin(to.y - place.y * size, height * size, view.top, view.height);
      rows.style.transform = `translate(${left - unscaled.left}px, ${top - unscaled.top}px) scale(${size / from})`;
    },

    end() {
      if (!zoom) return;
      const { place, to } = zoom;
      const size = crisp(zoom.size);
      onFar(grid.toggleAttribute('data-overview', isFar(zoom.size)));
      zoom = undefined;
      rows.style.transform = '';
      grid.style.setProperty('--_zoomed', `${size}px`);
      sizeBox(size);
      update();
      scrollPlaceTo(grid, place, to);
    },

    reset() {
      zoom = undefined;
      rows.style.transform = '';
      grid.style.containIntrinsicSize = '';
      grid.style.removeProperty('--_zoomed');
      grid.removeAttribute('data-zoom');
      grid.removeAttribute('data-overview');
    },
  };
}

/** Scrolls a board until a place of the screen's columns and rows is at a point of the viewport, or as near as it goes. */
function scrollPlaceTo(grid: Element, screenPlace: Point, point: Point): void {
  const size = cellSize(grid);
  const there = screenPlaceAt(grid, point.x, point.y);
  grid.scrollLeft += (screenPlace.x - there.x) * size;
  grid.scrollTop += (screenPlace.y - there.y) * size;
}

/** The box in which a grid shows its cells, with the room of any scroll bars. */
function viewOf(grid: HTMLElement): DOMRect {
  const { left, top, width, height } = grid.getBoundingClientRect();
  const { clientLeft, clientTop } = grid;
  return new DOMRect(left + clientLeft, top + clientTop, width - 2 * clientLeft, height - 2 * clientTop);
}

/** Where the board begins along one axis: in the middle of a box that is larger, and else with no gap at either end. */
function edgeWithin(wanted: number, length: number, boxStart: number, boxLength: number): number {
  const spare = boxLength - length;
  return boxStart + (spare > 0 ? spare / 2 : Math.min(Math.max(wanted - boxStart, spare), 0));
}
