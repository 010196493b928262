import type { Point } from 'minesweeper-core';
import { followGesture, type Gesture } from './gesture.ts';
import { controlClickGesture, mouseGesture } from './mouse.ts';
import { mainMove, type Surface } from './surface.ts';
import { touchGesture } from './touch.ts';

/** The listeners of one board. */
export interface PointerInput {
  pointerDown: (event: PointerEvent, page: Window) => void;
  click: (event: MouseEvent) => void;
  contextMenu: (event: MouseEvent) => void;
  cancel: () => void;
}

/** How long after a gesture the browser may still report it as a click or a context menu. */
const ECHO_MS = 700;

/**
 * Turns presses into moves. A `click` or `contextmenu` that follows a press only repeats it, but one
 * that comes alone, from assistive technology or a test, is a move of its own.
 */
export function createPointerInput(surface: () => Surface): PointerInput {
  let gesture: Gesture | undefined;
  let breakOff: (() => void) | undefined;
  let ended: (Point & { at: number }) | undefined;

  /** The cell that an event is on, unless the event repeats a gesture. */
  function locateBare(event: MouseEvent): Point | undefined {
    if (gesture) return undefined;
    const cell = surface().locate(event);
    const last = ended;
    ended = undefined;
    if (!cell || !last) return cell;
    const isRepeat = last.x === cell.x && last.y === cell.y && performance.now() - last.at < ECHO_MS;
    // Only the click of a real pointer has a click count.
    return isRepeat || event.detail > 0 ? undefined : cell;
  }

  return {
    pointerDown(event, page) {
      const isFinger = event.button === 0 && (event.pointerType === 'touch' || event.pointerType === 'pen');
      // A further finger belongs to the gesture that is going on.
      if (gesture && isFinger && !event.isPrimary) return;
      breakOff?.();
      const cell = surface().locate(event);
      if (!cell || event.button > 2) return;

      if (isFinger) gesture = touchGesture(event, cell, surface);
      else gesture = event.ctrlKey ? controlClickGesture(cell, surface()) : mouseGesture(event, surface);
      breakOff = followGesture(page, gesture, (last) => {
        gesture = breakOff = undefined;
        ended = { ...((last && surface().locate(last)) ?? cell), at: performance.now() };
        surface().press();
      });
    },

    click(event) {
      const board = surface();
      const cell = locateBare(event);
      if (!cell) return;
      board.focus(cell);
      if (board.clickToChord || !board.isOpen(cell)) board.move(mainMove(board, cell));
    },

    contextMenu(event) {
      event.preventDefault();
      gesture?.menu?.();
      const cell = locateBare(event);
      if (cell) surface().move({ type: 'mark', ...cell });
    },

    cancel: () => breakOff?.(),
  };
}
