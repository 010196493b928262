import type { Point } from 'minesweeper-core';
import { useEffect, useRef, type ReactElement } from 'react';
import { renderStyles, useAppearance } from '../parts/appearance.tsx';
import type { BoardHandle } from '../parts/props.ts';
import { helpSheet } from '../styles/help-sheet.ts';

interface NoteProps {
  board: BoardHandle;
  text?: string;
  /** What a screen reader hears after the text. */
  spoken?: string;
  /** Each time that this changes, the note is announced again. */
  occasion?: unknown;
  /** A cell to scroll into sight, along with the note. */
  about?: Point;
  /** Shows that work is going on: `true`, or its progress from 0 to 1. */
  busy?: boolean | number;
}

/** What the solver says below a board, with the styles of what it shows on the board. */
export function Note({
  board: { announce, grid },
  text,
  spoken,
  occasion,
  about,
  busy = false,
}: NoteProps): ReactElement {
  const appearance = useAppearance();
  const note = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (text) announce(spoken ? `${text} ${spoken}` : text);
  }, [announce, text, spoken, occasion]);

  useEffect(() => {
    if (!about || !grid.current) return;
    scrollToCell(grid.current, about);
    note.current?.scrollIntoView?.({ block: 'nearest' });
    // Where the screen is too low for both, the cell matters more.
    grid.current
      .querySelector(`[data-x="${about.x}"][data-y="${about.y}"]`)
      ?.scrollIntoView?.({ block: 'nearest' });
  }, [grid, about]);

  return (
    <>
      {renderStyles(appearance, helpSheet)}
      {text && (
        <div ref={note} className={`ms ms-${appearance.theme} ms-note`} lang={appearance.labels.lang}>
          {text}
          {busy !== false && <progress aria-label={text} value={busy === true ? undefined : busy} />}
        </div>
      )}
    </>
  );
}

/** Brings a cell to the middle of a board that scrolls, unless it is in sight. It need not be mounted. */
export function scrollToCell(grid: HTMLElement, { x, y }: Point): void {
  const size = grid.scrollWidth / Number(grid.getAttribute('aria-colcount'));
  const offset = (index: number, now: number, length: number): number =>
    (index - 1) * size < now || (index + 2) * size > now + length ? (index + 0.5) * size - length / 2 : now;
  grid.scrollLeft = offset(x, grid.scrollLeft, grid.clientWidth);
  grid.scrollTop = offset(y, grid.scrollTop, grid.clientHeight);
}
