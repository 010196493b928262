import type { Point } from 'minesweeper-core';
import { cellSize, rowsOf, screenPlaceAt, screenSizeOf, scrollPlaceTo } from '../geometry.ts';

/** Changes the size of a board's cells about a point, while its box stays as it is. Points are in the viewport. */
export interface Zoomer {
  /** Begins a zoom about a point. Until it ends, the board is only drawn at another scale. */
  begin: (about: Point) => void;
  /** Scales the board as it was at the beginning, and moves the place that was under the point to here. */
  preview: (scale: number, to: Point) => void;
  /** Gives the cells the size that they were last drawn at, so that the lines are crisp again. */
  end: () => void;
  /** Notes on the grid, as `data-zoom`, whether the cells can be any smaller, and returns that. */
  update: () => boolean;
  /** Leaves the board as it is without a zoom. */
  reset: () => void;
}

const LARGEST_CELL = 72;
/** A board that is mounted in part zooms out until about this many cells are in sight. */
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
  /** The boxes of the rows and of the board at the beginning. */
  rows: DOMRect;
  view: DOMRect;
}

/** The zoom of a grid. */
export function createZoomer(grid: HTMLElement, page: Window): Zoomer {
  const rows = rowsOf(grid);
  const { width, height } = screenSizeOf(grid);
  let zoom: Zoom | undefined;

  const inDevicePixels = (size: number): number =>
    Math.floor(size * page.devicePixelRatio + 0.01) / page.devicePixelRatio;

  function leastSize(): number {
    const view = viewOf(grid);
    const whole = Math.min(view.width / width, view.height / height);
    const floor = grid.hasAttribute('data-windowed')
      ? Math.sqrt((view.width * view.height) / MOST_CELLS_SHOWN)
      : 0;
    return Math.min(inDevicePixels(Math.max(whole, floor)), cellSize(grid));
  }

  function update(): boolean {
    const isIn = cellSize(grid) > leastSize() + 0.25;
    grid.setAttribute('data-zoom', isIn ? 'in' : 'out');
    return isIn;
  }

  function reset(): void {
    zoom = undefined;
    rows.style.transform = '';
    grid.style.containIntrinsicSize = '';
    grid.style.removeProperty('--_zoomed');
    grid.removeAttribute('data-zoom');
  }

  // From here on the box keeps the size that the board has without a zoom.
  grid.style.containIntrinsicSize = `calc(var(--_unzoomed) * ${width}) calc(var(--_unzoomed) * ${height})`;
  update();

  return {
    reset,
    update,

    begin(about) {
      const from = cellSize(grid);
      const place = screenPlaceAt(grid, about.x, about.y);
      zoom = {
        from,
        least: leastSize(),
        size: from,
        place,
        to: about,
        rows: rows.getBoundingClientRect(),
        view: viewOf(grid),
      };
    },

    preview(scale, to) {
      if (!zoom) return;
      const { from, least, place, view } = zoom;
      const size = Math.min(Math.max(from * scale, least), Math.max(LARGEST_CELL, from));
      const left = edgeWithin(to.x - place.x * size, width * size, view.left, view.width);
      const top = edgeWithin(to.y - place.y * size, height * size, view.top, view.height);
      rows.style.transform = `translate(${left - zoom.rows.left}px, ${top - zoom.rows.top}px) scale(${size / from})`;
      zoom = { ...zoom, size, to };
    },

    end() {
      if (!zoom) return;
      const { place, to } = zoom;
      const size = inDevicePixels(zoom.size);
      zoom = undefined;
      rows.style.transform = '';
      grid.style.setProperty('--_zoomed', `${size}px`);
      update();
      scrollPlaceTo(grid, place, to);
    },
  };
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
