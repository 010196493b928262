import type { GameAction, Move, Point } from 'minesweeper-core';
import type { InputEvent } from 'minesweeper-core/replay';
import { placeAt } from '../board/geometry.ts';
import type { ButtonReport } from '../board/input/controls.ts';

/** Collects the input of one game. */
export interface Recorder {
  events: readonly InputEvent[];
  onButton: (report: ButtonReport) => void;
  /** The mouse moved over the board. */
  onPath: (event: MouseEvent) => void;
  onAction: (action: GameAction) => void;
}

const OFF_BOARD: Point = { x: -1, y: -1 };
/** A path needs no more than 60 points a second. */
const PATH_GAP_MS = 16;
/** Over an hour of unbroken movement. Past it only presses are kept, so that a replay stays within its limits. */
const MOST_EVENTS_WITH_PATH = 250_000;

/** A recorder for a new game. */
export function createRecorder(): Recorder {
  const events: InputEvent[] = [];
  /** The move of the last press or release, which is about to arrive as an action. */
  let announced: Move['type'] | undefined;
  let hasMoved = false;

  return {
    events,

    onButton({ type, event, cell, move }) {
      events.push({ type, ...(cell ? placeOf(event) : OFF_BOARD), at: Date.now() });
      announced = move;
    },

    onPath(event) {
      const at = Date.now();
      const last = events.at(-1);
      if (last?.type === 'move' && !hasMoved) events.pop();
      else if (last && (at - last.at < PATH_GAP_MS || events.length > MOST_EVENTS_WITH_PATH)) return;
      events.push({ type: 'move', ...placeOf(event), at });
    },

    onAction(action) {
      const { type, at = Date.now() } = action;
      const byMouse = announced;
      announced = undefined;
      if (type === 'pause' || type === 'resume') events.push({ type, at });
      if (type === 'deal') events.push({ type: 'dealt', at });
      if (!('x' in action)) return;
      hasMoved = true;
      if (byMouse === type) return;
      // Flag mode made a mark of a left click, which the classic rules would play as a reveal.
      if (byMouse) events.splice(-1, 1, { type: 'cancel', ...OFF_BOARD, at });
      events.push({ type: action.type, x: action.x, y: action.y, at });
    },
  };
}

/** Where an event is, in cells. It is kept within the cell that it hit, however the browser rounds. */
function placeOf(event: MouseEvent): Point {
  const path: Partial<HTMLElement>[] = event.composedPath();
  const cell = path.find((node) => node.dataset?.x && node.dataset.state);
  const grid = cell?.closest?.('[role="grid"]');
  if (!cell?.dataset || !grid) return OFF_BOARD;
  const { x, y } = placeAt(grid, event.clientX, event.clientY);
  return { x: within(Number(cell.dataset.x), x), y: within(Number(cell.dataset.y), y) };
}

/** A page with no layout, as in a test, gives no place, and the middle of the cell stands for it. */
function within(index: number, place: number): number {
  return Number.isFinite(place) ? Math.min(Math.max(place, index), index + 0.99) : index + 0.5;
}
