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
const BUTTONS: readonly [bit: number, press: ButtonEvent, release: ButtonEvent][] = [
  [1, 'leftDown', 'leftUp'],
  [4, 'middleDown', 'middleUp'],
  [2, 'rightDown', 'rightUp'],
];

/**
 * Runs the classic mouse machine from a first press until all buttons are up. It compares the held
 * buttons from event to event, since a second button arrives as a `pointermove`.
 */
export function mouseGesture(down: PointerEvent, start: Point, surface: Surface): Gesture {
  let mouse = restingMouse;
  let held = 0;

  function update(event: MouseEvent, buttons: number, cell?: Point): void {
    const { clickToChord, onButton } = surface.settings.current;
    let target: MouseTarget = 'outside';
    if (cell) target = surface.isOpen(cell) ? 'open' : 'covered';

    for (const [bit, press, release] of BUTTONS) {
      if (((buttons ^ held) & bit) === 0) continue;
      let change = buttons & bit ? press : release;
      if (change === 'leftDown' && event.shiftKey) change = 'shiftLeftDown';
      const step = stepMouse(mouse, change, target, clickToChord);
      mouse = step.mouse;
      onButton?.({ type: change, event, cell, move: step.move });
      // A release on the pressed cell finds the focus there already.
      if (cell && (event === down || cell !== start)) surface.focus(cell);
      if (cell && step.move) surface.move(step.move, cell);
    }
    held = buttons;
    const area = pressedArea(mouse, target, clickToChord);
    surface.press(cell && area !== 'none' ? { ...cell, wide: area === 'block' } : undefined);
  }

  update(down, BUTTONS[down.button][0], start);

  return {
    follow(event, cell) {
      const { type, button, buttons } = event;
      // A middle press would start the browser's own scrolling.
      if (type === 'mousedown' && button === 1) event.preventDefault();
      // A plain move with other buttons means that a release was missed.
      if (button < 0 && buttons !== held) return true;
      update(event, type === 'mousedown' ? held | buttons : buttons, cell);
      return held === 0;
    },
    stop: () => held && surface.settings.current.onButton?.({ type: 'cancel', event: down }),
  };
}

/** Ctrl-click, a Mac's right button. It marks at once, since its release may never be reported. */
export function controlClickGesture(cell: Point, surface: Surface): Gesture {
  surface.focus(cell);
  surface.move('mark', cell);
  return { follow: (event) => event.buttons === 0 };
}
