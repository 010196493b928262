import type { Point } from 'minesweeper-core';
import { useEffect, useState, type RefObject } from 'react';
import { useBeforePaint, useLatest } from '../../react/latest.ts';
import { createControls, type Press } from './controls.ts';
import { createFocus, nearestCell, type Focus } from './focus.ts';
import { createHandlers, type Handlers, type InputOptions } from './handlers.ts';
import { createPointerInput } from './pointer.ts';

interface BoardInput {
  /** The cell that has the tab stop. */
  tabStop: Point;
  press?: Press;
  /** The grid's listeners. */
  handlers: Handlers;
  focus: Focus;
}

/** The mouse, touch and keyboard input of a grid. It is set up once, since a gesture outlives a render. */
export function useBoardInput(grid: RefObject<HTMLElement | null>, options: InputOptions): BoardInput {
  const [tabStop, setTabStop] = useState<Point>({ x: 0, y: 0 });
  const [press, setPress] = useState<Press>();
  const latest = useLatest(options);
  const [input] = useState(() => {
    const focus = createFocus(grid, setTabStop);
    const board = createControls(grid, latest, focus.byPointer, setPress);
    const pointer = createPointerInput(board);
    return { focus, pointer, handlers: createHandlers(latest, board, pointer, focus) };
  });
  useEffect(() => {
    const page = grid.current?.ownerDocument.defaultView;
    return grid.current && page ? input.pointer.watch(grid.current, page) : undefined;
  }, [grid, input]);
  useBeforePaint(input.focus.afterRender, [input, tabStop]);

  return {
    tabStop: nearestCell(options.rows, tabStop),
    press: options.playable ? press : undefined,
    handlers: input.handlers,
    focus: input.focus,
  };
}
