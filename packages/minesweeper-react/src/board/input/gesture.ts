import type { Point } from 'minesweeper-core';

/** A press that is going on. */
export interface Gesture {
  /** Gets each pointer and mouse event of the page, with the cell that it is on. Returns whether the gesture is over. */
  follow: (event: MouseEvent, cell?: Point) => boolean;
  /** The browser asked for a context menu. */
  menu?: () => void;
  /** The gesture is over, or was broken off. */
  stop?: () => void;
}
