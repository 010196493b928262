import type { Move, Point } from 'minesweeper-core';
import {
  useEffect,
  useState,
  type DOMAttributes,
  type KeyboardEvent,
  type RefObject,
  type SyntheticEvent,
} from 'react';
import { useLatest } from '../react/latest.ts';
import { stateOf } from '../view/cell-state.ts';
import { cellAfterKey, plainKey } from './keyboard.ts';
import { createPointerInput } from './pointer.ts';
import { mainMove, type Press, type Surface } from './surface.ts';
import { useFocusCell } from './useFocusCell.ts';
import { usePress } from './usePress.ts';

type Handlers = DOMAttributes<HTMLDivElement>;

interface BoardInputOptions {
  rows: readonly string[];
  /** Whether moves can be made. The focus moves either way. */
  playable: boolean;
  clickToChord: boolean;
  flagMode: boolean;
  onMove?: (move: Move) => void;
  onPressChange?: (pressed: boolean) => void;
  onButton?: Surface['onButton'];
  onReadNeighbours: (cell: Point) => void;
}

interface BoardInput {
  /** The cell that has the tab stop. */
  focus: Point;
  press?: Press;
  /** The grid's listeners. */
  handlers: Handlers;
}

/** The mouse, touch and keyboard input of a grid. The user's handlers run first, and can prevent ours. */
export function useBoardInput(
  grid: RefObject<HTMLElement | null>,
  users: Handlers,
  options: BoardInputOptions,
): BoardInput {
  const { rows, playable } = options;
  const focus = useFocusCell(grid, rows[0]?.length ?? 0, rows.length);
  const [press, setPress] = usePress(options.onPressChange);

  const surface: Surface = {
    ...options,
    locate: focus.locate,
    isOpen: ({ x, y }) => stateOf(rows[y]?.[x]) === 'open',
    focus: focus.focusByPointer,
    press: (next) => setPress(playable ? next : undefined),
    move(move) {
      if (playable) options.onMove?.(move);
    },
  };
  const latest = useLatest(surface);
  const [pointer] = useState(() => createPointerInput(() => latest.current));
  useEffect(() => pointer.cancel, [pointer]);

  function onKeyDown(event: KeyboardEvent): void {
    const cell = surface.locate(event.nativeEvent) ?? focus.cell;
    const next = cellAfterKey(event, cell);
    const command = {
      enter: () => surface.move(mainMove(surface, cell)),
      ' ': () => surface.move(mainMove(surface, cell)),
      f: () => surface.move({ type: 'mark', ...cell }),
      n: () => options.onReadNeighbours(cell),
    }[plainKey(event) ?? ''];
    if (!next && !command) return;
    event.preventDefault();
    if (next) focus.focusByKey(next);
    if (!event.repeat) command?.();
  }

  return {
    focus: focus.cell,
    press: playable ? press : undefined,
    handlers: {
      onKeyDown: after(users.onKeyDown, onKeyDown),
      onClick: after(users.onClick, (event) => pointer.click(event.nativeEvent)),
      onContextMenu: after(users.onContextMenu, (event) => pointer.contextMenu(event.nativeEvent)),
      onPointerDown: after(users.onPointerDown, ({ nativeEvent, currentTarget }) => {
        const page = currentTarget.ownerDocument.defaultView;
        if (page) pointer.pointerDown(nativeEvent, page);
      }),
      onFocus: after(users.onFocus, (event) => {
        const cell = surface.locate(event.nativeEvent);
        if (cell) focus.select(cell);
      }),
    },
  };
}

function after<E extends SyntheticEvent>(
  theirs: ((event: E) => void) | undefined,
  ours: (event: E) => void,
): (event: E) => void {
  return (event) => {
    theirs?.(event);
    if (!event.defaultPrevented) ours(event);
  };
}
