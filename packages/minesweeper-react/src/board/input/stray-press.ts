// Presses that land on a cell, but are not meant for it.
import { isOverview } from '../geometry.ts';

/** How soon and how near a press must follow another to be the second of a double press. */
const DOUBLE_PRESS_MS = 500;
const DOUBLE_PRESS_PIXELS = 20;
/** A scroll that was reported this lately is still going on. */
const SCROLL_MS = 150;

/** Tells the presses of a board that must make no move. */
export interface StrayPresses {
  isStray: (down: PointerEvent) => boolean;
  watch: (page: Window, grid: Element, signal: AbortSignal) => void;
}

/**
 * A press is stray if it stops a scroll that a finger began, or if it is the second half of a double press on a
 * button or an overview. The first half may have taken that away, as Resume does, or moved the page.
 */
export function createStrayPresses(): StrayPresses {
  let buttonClick: MouseEvent | undefined;
  /** Whether a finger has dragged since the last press. A scroll that a script makes stops no tap. */
  let wasDragged = false;
  let scrolledAt = -Infinity;

  function isSecondPress({ timeStamp, clientX, clientY }: PointerEvent): boolean {
    if (!buttonClick || timeStamp - buttonClick.timeStamp > DOUBLE_PRESS_MS) return false;
    return Math.hypot(clientX - buttonClick.clientX, clientY - buttonClick.clientY) < DOUBLE_PRESS_PIXELS;
  }

  return {
    isStray(down) {
      const stopsScroll =
        wasDragged && down.pointerType !== 'mouse' && down.timeStamp - scrolledAt < SCROLL_MS;
      wasDragged = false;
      return stopsScroll || isSecondPress(down);
    },

    watch(page, grid, signal) {
      function onClick(click: MouseEvent): void {
        const path: Partial<Element>[] = click.composedPath();
        const isButton = path.includes(grid)
          ? isOverview(grid)
          : path[0].closest?.('button, a, label, [role=button]');
        // A click from a script or a keyboard has no second half.
        buttonClick = isButton && click.isTrusted && click.detail > 0 ? click : undefined;
      }

      // A finger that the browser takes for its own scrolling is cancelled, and one that we pan with moves.
      const onDrag = ({ pointerType }: PointerEvent): void => void (wasDragged ||= pointerType !== 'mouse');
      const onScroll = ({ timeStamp }: Event): void => void (scrolledAt = timeStamp);

      const options = { signal, capture: true };
      page.addEventListener('click', onClick, options);
      page.addEventListener('pointermove', onDrag, options);
      page.addEventListener('pointercancel', onDrag, options);
      page.addEventListener('scroll', onScroll, options);
      // Scroll events do not leave a shadow root.
      grid.addEventListener('scroll', onScroll, options);
    },
  };
}
