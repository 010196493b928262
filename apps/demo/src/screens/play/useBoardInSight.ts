import { gameMoves } from 'minesweeper-core';
import { useEffect, useRef, type RefObject } from 'react';
import type { Session } from '../../model/game.ts';
import { table } from '../../session/session.ts';

/** A ref for the board, which keeps the player's place on it and the keyboard in the game. */
export function useBoardInSight(
  { id, state: { view } }: Session,
  isCovered: boolean,
): RefObject<HTMLDivElement | null> {
  const grid = useRef<HTMLDivElement>(null);

  // A frame later, since a large board takes its full size only once it is mounted.
  useEffect(() => {
    const request = requestAnimationFrame(() => {
      const { origin, state } = table.get();
      const cell = gameMoves(state).at(-1) ?? origin.start;
      const board = grid.current;
      if (!cell || !board) return;
      const size = board.scrollWidth / state.view.width;
      board.scrollTo(cell.x * size - board.clientWidth / 2, cell.y * size - board.clientHeight / 2);
    });
    return () => cancelAnimationFrame(request);
  }, [id]);

  // Many buttons go, or are disabled, by the change that they make, and would take the focus with them.
  const moment = `${id} ${view.status} ${isCovered}`;
  const lastMoment = useRef(moment);
  useEffect(() => {
    const isLost = lastMoment.current !== moment && document.activeElement?.matches('body, :disabled');
    lastMoment.current = moment;
    if (!isLost || isCovered) return;
    const resume = grid.current?.parentElement?.querySelector<HTMLElement>('.resume');
    if (resume) resume.focus();
    else grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [moment, isCovered]);

  return grid;
}
