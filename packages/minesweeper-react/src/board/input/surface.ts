import type { ButtonEvent, Move, Point } from 'minesweeper-core';
import type { RefObject } from 'react';
import { stateOf } from '../cell-state.ts';

/** The cell that looks pressed, with its neighbours if `wide`. */
export interface Press extends Point {
  wide: boolean;
}

/** A press or release of a mouse button. `cancel` is a press that was broken off. */
export interface ButtonReport {
  type: ButtonEvent | 'cancel';
  event: MouseEvent;
  /** The cell under the pointer, and the move that the classic rules make there. */
  cell?: Point;
  move?: Move['type'];
}

/** What the input needs of a board's props. */
export interface Settings {
  rows: readonly string[];
  /** Whether moves can be made. The focus moves either way. */
  playable: boolean;
  clickToChord: boolean;
  flagMode: boolean;
  onMove?: (move: Move) => void;
  onPressChange?: (pressed: boolean) => void;
  onButton?: (report: ButtonReport) => void;
}

/** The board, as its gestures see it. */
export interface Surface {
  /** Those of the last render. */
  settings: { readonly current: Settings };
  /** The cell of this board that an event is on. */
  locate: (event: Event) => Point | undefined;
  isOpen: (cell: Point) => boolean;
  focus: (cell: Point) => void;
  press: (press?: Press) => void;
  /** Asks for a move. In flag mode a reveal becomes a mark. */
  move: (type: Move['type'], cell: Point) => void;
}

/** The surface of a grid. `showPress` hears only of changes, so a pointer that moves within a cell renders nothing. */
export function createSurface(
  grid: RefObject<HTMLElement | null>,
  settings: Surface['settings'],
  focus: Surface['focus'],
  showPress: Surface['press'],
): Surface {
  let shown: Press | undefined;
  let located: { element?: unknown; cell?: Point } = {};

  return {
    settings,
    focus,
    isOpen: ({ x, y }) => stateOf(settings.current.rows[y]?.[x]) === 'open',

    locate(event) {
      // Most events are on the same cell as the last, and reading the path is costly.
      if (event.target === located.element) return located.cell;
      // The path sees into a shadow root, where `target` does not. `instanceof` would fail in an iframe.
      const path: (Partial<HTMLElement> | null)[] = event.composedPath();
      const element = path.slice(0, path.indexOf(grid.current) + 1).find((node) => node?.dataset?.x);
      const place = element?.dataset;
      located = { element, cell: place && { x: Number(place.x), y: Number(place.y) } };
      return located.cell;
    },

    press(wanted) {
      const { playable, onPressChange } = settings.current;
      const last = shown;
      shown = playable ? wanted : undefined;
      if (last?.x === shown?.x && last?.y === shown?.y && last?.wide === shown?.wide) return;
      showPress(shown);
      if (!last || !shown) onPressChange?.(!last);
    },

    move(type, { x, y }) {
      const { playable, flagMode, onMove } = settings.current;
      if (playable) onMove?.({ type: flagMode && type === 'reveal' ? 'mark' : type, x, y });
    },
  };
}

/** Makes the move of a tap, a bare click or Enter. */
export function mainMove(surface: Surface, cell: Point): void {
  surface.move(surface.isOpen(cell) ? 'chord' : 'reveal', cell);
}
