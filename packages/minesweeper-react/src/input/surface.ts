import type { ButtonEvent, Move, Point } from 'minesweeper-core';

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

/** The board, as its gestures see it. */
export interface Surface {
  clickToChord: boolean;
  flagMode: boolean;
  /** The cell of this board that an event is on. */
  locate: (event: Event) => Point | undefined;
  isOpen: (cell: Point) => boolean;
  focus: (cell: Point) => void;
  press: (press?: Press) => void;
  move: (move: Move) => void;
  onButton?: (report: ButtonReport) => void;
}

/** The move of a tap, a bare click or Enter. */
export function mainMove({ isOpen, flagMode }: Surface, cell: Point): Move {
  if (isOpen(cell)) return { type: 'chord', ...cell };
  return { type: flagMode ? 'mark' : 'reveal', ...cell };
}
