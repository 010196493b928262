/** What the classic mouse remembers between events. */
export interface Mouse {
  readonly left: boolean;
  readonly right: boolean;
  readonly middle: boolean;
  /** The left button went down with Shift held. */
  readonly shift: boolean;
  /** The held left button has been used in a chord. */
  readonly spent: boolean;
  /** The held right button has done nothing yet. */
  readonly idle: boolean;
}

/** A press or a release. */
export type ButtonEvent =
  'leftDown' | 'shiftLeftDown' | 'leftUp' | 'rightDown' | 'rightUp' | 'middleDown' | 'middleUp';

/** What is under the pointer. A marked cell is covered. */
export type MouseTarget = 'covered' | 'open' | 'outside';

/** The outcome of one press or release. */
export interface MouseStep {
  mouse: Mouse;
  /** The move to make on the cell under the pointer. */
  move?: 'reveal' | 'mark' | 'chord';
  /** The click that statistics count, useful or not. */
  click?: 'left' | 'right' | 'chord';
}

/** The mouse with no button held. */
export const restingMouse: Mouse = {
  left: false,
  right: false,
  middle: false,
  shift: false,
  spent: false,
  idle: false,
};

/**
 * The classic button machine. Left acts on release and right on press; with both held the first release
 * chords and the second does nothing. With `clickToChord`, a left click on an open cell chords it.
 */
export function stepMouse(
  mouse: Mouse,
  event: ButtonEvent,
  target: MouseTarget,
  clickToChord = false,
): MouseStep {
  const step = transition(mouse, event, target, clickToChord);
  return target === 'outside' ? { ...step, move: undefined } : step;
}

function transition(mouse: Mouse, event: ButtonEvent, target: MouseTarget, clickToChord: boolean): MouseStep {
  switch (event) {
    case 'leftDown':
    case 'shiftLeftDown':
      return { mouse: { ...mouse, left: true, spent: false, shift: event === 'shiftLeftDown' } };
    case 'leftUp': {
      const released = { ...mouse, left: false, shift: false, spent: false };
      if (mouse.left && (mouse.right || mouse.shift)) return chord({ ...released, idle: false });
      if (!mouse.left || mouse.spent) return { mouse: released };
      return { mouse: released, move: clickToChord && target === 'open' ? 'chord' : 'reveal', click: 'left' };
    }
    case 'rightDown': {
      const held = { ...mouse, right: true };
      if (mouse.left) return { mouse: held };
      return target === 'covered'
        ? { mouse: held, move: 'mark', click: 'right' }
        : { mouse: { ...held, idle: true } };
    }
    case 'rightUp': {
      const released = { ...mouse, right: false, idle: false };
      if (mouse.right && mouse.left) return chord({ ...released, spent: true, shift: false });
      return mouse.right && mouse.idle ? { mouse: released, click: 'right' } : { mouse: released };
    }
    case 'middleDown':
      return { mouse: { ...mouse, middle: true } };
    case 'middleUp':
      return chord({ ...mouse, middle: false });
  }
}

function chord(mouse: Mouse): MouseStep {
  return { mouse, move: 'chord', click: 'chord' };
}

/** What looks pressed: nothing, the cell under the pointer, or that cell and its neighbours. */
export function pressedArea(
  mouse: Mouse,
  target: MouseTarget,
  clickToChord = false,
): 'none' | 'cell' | 'block' {
  if (target === 'outside') return 'none';
  if (mouse.middle || (mouse.left && (mouse.right || mouse.shift))) return 'block';
  if (!mouse.left || mouse.spent) return 'none';
  return clickToChord && target === 'open' ? 'block' : 'cell';
}
