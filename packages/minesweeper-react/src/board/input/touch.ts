import type { Point } from 'minesweeper-core';
import type { Gesture } from './gesture.ts';
import { mainMove, type BoardControls } from './controls.ts';

const LONG_PRESS_MS = 350;
/** How far a finger may slip, in pixels, before it is a drag. */
const SLIP = 10;

/** A finger or a pen on a cell: a tap, a long press, or the start of a scroll or a pinch. */
export function touchGesture(down: PointerEvent, cell: Point, board: BoardControls): Gesture {
  const isOpen = board.isOpen(cell);
  const timer = setTimeout(longPress, LONG_PRESS_MS);
  let settled = false;

  function settle(): void {
    settled = true;
    clearTimeout(timer);
    board.press();
  }

  // Some browsers report a long press as a context menu. Whichever comes first marks.
  function longPress(): void {
    if (settled || isOpen) return;
    settle();
    board.move('mark', cell);
  }

  board.press({ ...cell, withNeighbours: isOpen && board.props.current.tapToChord });

  return {
    menu: longPress,
    stop: settle,
    follow(event) {
      const isOwn = 'pointerId' in event && event.pointerId === down.pointerId;
      const slip = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      if (isOwn ? slip > SLIP : event.type === 'pointerdown') settle();
      if (!isOwn || event.type !== 'pointerup') return false;
      if (!settled) {
        board.focus(cell);
        mainMove(board, cell, board.props.current.tapToChord);
      }
      return true;
    },
  };
}
