import type { Point } from 'minesweeper-core';
import { useEffect, useState, type RefObject } from 'react';
import { useBeforePaint, useLatest } from '../../react/latest.ts';
import { createFocus, nearestCell } from './focus.ts';
import { createHandlers, type Handlers, type InputOptions } from './handlers.ts';
import { createPointerInput } from './pointer.ts';
import { createSurface, type Press } from './surface.ts';

interface BoardInput {
  /** The cell that has the tab stop. */
  tabStop: Point;
  press?: Press;
  /** The grid's listeners. */
  handlers: Handlers;
}

/** The mouse, touch and keyboard input of a grid. It is set up once, so that a move's render does little here. */
export function useBoardInput(grid: RefObject<HTMLElement | null>, options: InputOptions): BoardInput {
  const [tabStop, setTabStop] = useState<Point>({ x: 0, y: 0 });
  const [press, setPress] = useState<Press>();
  const latest = useLatest(options);
  const [input] = useState(() => {
    const focus = createFocus(grid, setTabStop);
    const surface = createSurface(grid, latest, focus.byPointer, setPress);
    const pointer = createPointerInput(surface);
    return { focus, pointer, handlers: createHandlers(latest, surface, pointer, focus) };
  });
  useEffect(() => input.pointer.watch(grid.current?.ownerDocument.defaultView), [grid, input]);
  useBeforePaint(input.focus.afterRender, [input, tabStop]);

  return {
    tabStop: nearestCell(options.rows, tabStop),
    press: options.playable ? press : undefined,
    handlers: input.handlers,
  };
}
