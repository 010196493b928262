import type { Point } from 'minesweeper-core';
import { mainMove, type BoardControls } from './controls.ts';
import type { Gesture } from './gesture.ts';

/** How long a finger rests on a cell before it is a hold. */
export const HOLD_MS = 350;
/** How far a finger may slip, in pixels, before it is a drag. */
export const SLIP = 10;

/**
 * A finger or a pen on a cell: a tap, a hold, or the start of a scroll or a pinch. It lasts until every finger
 * that joined it is up. One that is `spent` from the start makes no move.
 */
export function touchGesture(down: PointerEvent, cell: Point, board: BoardControls, spent: boolean): Gesture {
  const { holdMs, tapToChord } = board.props.current;
  const isOpen = board.isOpen(cell);
  const fingers = new Set([down.pointerId]);
  const timer = setTimeout(hold, holdMs);

  function spend(): void {
    spent = true;
    clearTimeout(timer);
    board.press();
  }

  function hold(): void {
    if (spent || isOpen) return;
    spend();
    board.hold(cell);
  }

  if (!spent) board.press({ ...cell, withNeighbours: isOpen && tapToChord });

  return {
    // Some browsers report a hold as a context menu, and whichever comes first counts. A longer hold is waited for.
    menu: holdMs > HOLD_MS ? undefined : hold,
    stop: spend,

    follow(event) {
      if (!('pointerId' in event)) return false;
      const id = Number(event.pointerId);
      const slip = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      if (event.type === 'pointerdown') fingers.add(id);
      if (fingers.size > 1 || (id === down.pointerId && slip > SLIP)) spend();
      if (event.type !== 'pointerup' || !fingers.delete(id) || fingers.size > 0) return false;
      if (!spent) {
        board.focus(cell);
        mainMove(board, cell, tapToChord);
      }
      return true;
    },
  };
}
