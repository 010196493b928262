import type { Point } from 'minesweeper-core';
import type { Gesture } from './gesture.ts';
import { controlClickGesture, heldBefore, mouseGesture } from './mouse.ts';
import { createStrayPresses } from './stray-press.ts';
import { mainMove, type BoardControls } from './controls.ts';
import { touchGesture } from './touch.ts';

/** The listeners of one board. */
export interface PointerInput {
  pointerDown: (event: PointerEvent) => void;
  mouseDown: (event: MouseEvent) => void;
  click: (event: MouseEvent) => void;
  contextMenu: (event: MouseEvent) => void;
  /** Follows presses over the whole page, since they may end anywhere. Returns a function that stops it. */
  watch: (grid: Element, page: Window) => () => void;
}

const FOLLOWED = ['pointerdown', 'pointermove', 'pointerup', 'mousedown', 'mouseup'] as const;
/** How long after a gesture the browser may still report it as a click or a context menu. */
const ECHO_MS = 700;

/**
 * Turns presses into moves. A `click` or `contextmenu` that follows a press only repeats it, but one
 * that comes alone, from assistive technology or a test, is a move of its own.
 */
export function createPointerInput(board: BoardControls): PointerInput {
  let gesture: Gesture | undefined;
  /** The last cell of the last gesture, and when that gesture ended. */
  let last: Point | undefined;
  let endedAt = 0;
  const strays = createStrayPresses();

  function follow(event: MouseEvent): void {
    if (!gesture) return;
    const cell = board.locate(event);
    last = cell ?? last;
    if (gesture.follow(event, cell)) end();
  }

  function end(): void {
    if (!gesture) return;
    gesture.stop?.();
    gesture = undefined;
    endedAt = performance.now();
    board.press();
  }

  /** The cell that an event is on, unless the event repeats a gesture. */
  function locateBare(event: MouseEvent): Point | undefined {
    if (gesture) return undefined;
    const cell = board.locate(event);
    const ended = last;
    last = undefined;
    if (!cell || !ended) return cell;
    const isRepeat = ended.x === cell.x && ended.y === cell.y && performance.now() - endedAt < ECHO_MS;
    // Only the click of a real pointer has a click count.
    return isRepeat || event.detail > 0 ? undefined : cell;
  }

  return {
    pointerDown(event) {
      const isFinger = event.button === 0 && (event.pointerType === 'touch' || event.pointerType === 'pen');
      // A further finger belongs to the gesture that is going on.
      if (gesture && isFinger && !event.isPrimary) return;
      end();
      const cell = board.locate(event);
      if (!cell || event.button > 2) return;

      last = cell;
      const isStray = strays.isStray(event);
      if (isFinger) gesture = touchGesture(event, cell, board, isStray);
      else if (isStray) gesture = { follow: ({ buttons }) => buttons === 0 };
      else gesture = event.ctrlKey ? controlClickGesture(cell, board) : mouseGesture(event, cell, board);
    },

    // A button that joins one which went down off the board brings no `pointerdown`.
    mouseDown(event) {
      const cell = board.locate(event);
      if (gesture || !cell || event.button > 2 || !heldBefore(event)) return;
      last = cell;
      gesture = mouseGesture(event, cell, board);
    },

    click(event) {
      const cell = locateBare(event);
      if (!cell) return;
      board.focus(cell);
      mainMove(board, cell, board.props.current.clickToChord);
    },

    contextMenu(event) {
      event.preventDefault();
      gesture?.menu?.();
      const cell = locateBare(event);
      if (cell) board.move('mark', cell);
    },

    watch(grid, page) {
      const listening = new AbortController();
      const { signal } = listening;
      for (const type of FOLLOWED) page.addEventListener(type, follow, { signal, capture: true });
      strays.watch(page, grid, signal);
      page.addEventListener('pointercancel', end, { signal, capture: true });
      page.addEventListener('blur', end, { signal });
      return () => {
        listening.abort();
        end();
      };
    },
  };
}
