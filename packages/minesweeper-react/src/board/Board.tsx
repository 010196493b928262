import type { GameStatus, Move } from 'minesweeper-core';
import {
  forwardRef,
  memo,
  useImperativeHandle,
  useMemo,
  useRef,
  type ForwardedRef,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { ButtonReport } from './input/surface.ts';
import { useBoardInput } from './input/useBoardInput.ts';
import type { LabelsAtHand } from '../locales/labels.ts';
import { describeNeighbours } from './announcements.ts';
import { cellsLong, withGaps } from './viewport/gaps.tsx';
import { useViewport } from './viewport/useViewport.ts';
import { usePart, useProvider } from '../parts/appearance.tsx';
import { Cell } from './Cell.tsx';
import type { AppearanceProps, BoardHandle, CellPropsAt } from '../parts/props.ts';
import { Row } from './Row.tsx';
import { useAnnouncer } from './useAnnouncer.tsx';

/** The props of `<Board>`. */
export interface BoardProps extends AppearanceProps, HTMLAttributes<HTMLDivElement> {
  /** One string per row, as in a view: `.` covered, `F` flag, `?` question mark, `0` to `8` open, `*` mine, `X` exploded, `!` wrong flag. */
  rows: readonly string[];
  /** Where the game stands. The board takes moves only while it is ready or playing, and announces the rest. */
  status?: GameStatus;
  /** Any text that changes with each new game, so that one is announced. */
  gameKey?: string;
  /** Takes no moves. The keyboard still moves through the cells. */
  readOnly?: boolean;
  /** Whether a left click on an open number chords it. */
  clickToChord?: boolean;
  /** Whether a tap, a click or Enter marks a covered cell and does not reveal it. */
  flagMode?: boolean;
  /** Called with each reveal, mark and chord that the player asks for. */
  onMove?: (move: Move) => void;
  /** Called when cells begin or cease to look pressed. */
  onPressChange?: (pressed: boolean) => void;
  /** Called with each press and release of a mouse button, before its move. It is how a game is recorded. */
  onButton?: (report: ButtonReport) => void;
  /** More props for some cells, such as a class or a description. Keep the function the same between renders. */
  cellProps?: CellPropsAt;
  /** Renders something below the grid, such as the sentence of a hint. */
  renderNote?: (board: BoardHandle, labels: LabelsAtHand) => ReactNode;
}

/** The grid of cells, with its mouse, touch and keyboard input. It knows no rules. */
export const Board = forwardRef(function Board(
  {
    rows,
    status,
    gameKey,
    readOnly = false,
    clickToChord = true,
    flagMode = false,
    onMove,
    onPressChange,
    onButton,
    cellProps,
    renderNote,
    ...props
  }: BoardProps,
  ref: ForwardedRef<HTMLDivElement | null>,
): ReactElement {
  const { dom, labels, components } = usePart('ms-board', props);
  const grid = useRef<HTMLDivElement>(null);
  useImperativeHandle<HTMLDivElement | null, HTMLDivElement | null>(ref, () => grid.current, []);
  const MemoCell = useMemo(() => memo(components.Cell ?? Cell), [components.Cell]);

  const width = rows[0]?.length ?? 0;
  const height = rows.length;
  const playable = !readOnly && (!status || status === 'ready' || status === 'playing');
  const viewport = useViewport(grid, width, height);
  const { region, say } = useAnnouncer({ rows, status, gameKey }, labels);
  const { tabStop, press, handlers } = useBoardInput(grid, {
    users: dom,
    rows,
    playable,
    clickToChord,
    flagMode,
    onMove,
    onPressChange,
    onButton,
    onReadNeighbours: ({ x, y }) => say(describeNeighbours(rows, x, y, labels)),
  });

  function renderRow(y: number): ReactElement {
    const pressReach = press?.wide ? 1 : 0;
    const isPressed = press && Math.abs(y - press.y) <= pressReach;
    return (
      <Row
        key={y}
        y={y}
        cells={rows[y]}
        from={viewport.columns.from}
        to={viewport.columns.to}
        pressX={isPressed ? press.x : undefined}
        pressReach={isPressed ? pressReach : 0}
        focusX={y === tabStop.y ? tabStop.x : undefined}
        cellProps={cellProps}
        labels={labels}
        Cell={MemoCell}
      />
    );
  }

  return useProvider(
    props,
    <>
      <div
        role="grid"
        aria-label={labels.board(width, height)}
        // oxlint-disable-next-line jsx-a11y/role-supports-aria-props -- it is global since ARIA 1.3
        aria-description={readOnly ? undefined : labels.boardHelp}
        aria-rowcount={height}
        aria-colcount={width}
        aria-readonly={!playable || undefined}
        data-windowed={viewport.windowed ? '' : undefined}
        lang={labels.lang}
        // Firefox would make the scrolling box a second tab stop.
        tabIndex={-1}
        {...dom}
        {...handlers}
        ref={grid}
      >
        <div
          role="rowgroup"
          className="ms-rows"
          style={viewport.sized ? { width: cellsLong(width), height: cellsLong(height) } : undefined}
        >
          {width > 0 && withGaps(viewport.rows, tabStop.y, 'height', renderRow)}
        </div>
      </div>
      {region}
      {/* oxlint-disable-next-line react/refs -- a note reads the grid in its effects alone */}
      {renderNote?.({ announce: say, grid }, labels)}
    </>,
  );
});
