import {
  pressedArea,
  restingMouse,
  stepMouse,
  type ButtonEvent,
  type MouseTarget,
  type Point,
} from 'minesweeper-core';
import type { Gesture } from './gesture.ts';
import type { Surface } from './surface.ts';

/** By `event.button`: the bit in `event.buttons`, the press and the release. */
const BUTTONS: readonly [number, ButtonEvent, ButtonEvent][] = [
  [1, 'leftDown', 'leftUp'],
  [4, 'middleDown', 'middleUp'],
  [2, 'rightDown', 'rightUp'],
];

/**
 * Runs the classic mouse machine from a first press until all buttons are up. It compares the held
 * buttons from event to event, since a second button arrives as a `pointermove`.
 */
export function mouseGesture(down: PointerEvent, surface: () => Surface): Gesture {
  let mouse = restingMouse;
  let held = 0;

  function update(event: MouseEvent, buttons: number): void {
    const board = surface();
    const cell = board.locate(event);
    let target: MouseTarget = 'outside';
    if (cell) target = board.isOpen(cell) ? 'open' : 'covered';

    for (const [bit, press, release] of BUTTONS) {
      if (((buttons ^ held) & bit) === 0) continue;
      let change = buttons & bit ? press : release;
      if (change === 'leftDown' && event.shiftKey) change = 'shiftLeftDown';
      const step = stepMouse(mouse, change, target, board.clickToChord);
      mouse = step.mouse;
      board.onButton?.({ type: change, event, cell, move: step.move });
      // Focusing is costly even where the focus is already, so a release on the pressed cell leaves it be.
      if (cell && (event === down || event.target !== down.target)) board.focus(cell);
      if (cell && step.move) {
        board.move({ type: step.move === 'reveal' && board.flagMode ? 'mark' : step.move, ...cell });
      }
    }
    held = buttons;
    const area = pressedArea(mouse, target, board.clickToChord);
    board.press(cell && area !== 'none' ? { ...cell, wide: area === 'block' } : undefined);
  }

  update(down, BUTTONS[down.button][0]);

  return {
    follow(event) {
      // A middle press would start the browser's own scrolling.
      if (event.type === 'mousedown' && event.button === 1) event.preventDefault();
      // A plain move with other buttons means that a release was missed.
      if (event.button < 0 && event.buttons !== held) return true;
      update(event, event.type === 'mousedown' ? held | event.buttons : event.buttons);
      return held === 0;
    },
    stop: () => held && surface().onButton?.({ type: 'cancel', event: down }),
  };
}

/** Ctrl-click, a Mac's right button. It marks at once, since its release may never be reported. */
export function controlClickGesture(cell: Point, board: Surface): Gesture {
  board.focus(cell);
  board.move({ type: 'mark', ...cell });
  return { follow: (event) => event.buttons === 0 };
}
