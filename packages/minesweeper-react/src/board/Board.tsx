import {
  forwardRef,
  memo,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  type ForwardedRef,
  type ReactElement,
} from 'react';
import { MinesweeperProvider, usePart } from '../parts/appearance.tsx';
import { useErrorLog } from '../parts/bad-props.ts';
import { useBeforePaint } from '../react/latest.ts';
import { useSame } from '../react/same.ts';
import { describeNeighbours } from './announcements.ts';
import { findBadBoardProp, type BoardProps } from './board-props.ts';
import { Cell } from './Cell.tsx';
import { scrollToCell } from './geometry.ts';
import { createHandle } from './handle.ts';
import { decorator, highlightsOf, type Highlight } from './highlights.ts';
import { useBoardInput } from './input/useBoardInput.ts';
import { LazyHelpNote } from './LazyHelpNote.tsx';
import { Note } from './Note.tsx';
import { Row } from './Row.tsx';
import { useAnnouncer } from './useAnnouncer.tsx';
import { indicesOf, withGaps } from './viewport/gaps.tsx';
import { useFit } from './viewport/useFit.ts';
import { useViewport } from './viewport/useViewport.ts';

/** The grid of cells, with its mouse, touch and keyboard input. It knows no rules. */
export const Board = forwardRef(function Board(
  given: BoardProps,
  ref: ForwardedRef<HTMLDivElement | null>,
): ReactElement {
  const error = findBadBoardProp(given);
  useErrorLog(error);
  const {
    rows,
    status,
    gameKey,
    start: givenStart,
    help,
    highlights,
    cellProps,
    note,
    renderNote,
    handleRef,
    silent = false,
    readOnly = false,
    clickToChord = true,
    tapToChord = true,
    flagMode = false,
    onMove,
    onPressChange,
    onButton,
    ...props
  }: BoardProps = error
    ? { ...given, highlights: undefined, cellProps: undefined, note: undefined, handleRef: undefined }
    : given;
  const { dom, labels, components, fit = 'none' } = usePart('board', props);
  const MemoCell = useMemo(() => memo(components.Cell ?? Cell), [components.Cell]);
  const width = rows[0]?.length ?? 0;
  const height = rows.length;
  const start = useSame(givenStart, 1);
  const playable = !readOnly && (!status || status === 'ready' || status === 'playing');

  const grid = useRef<HTMLDivElement>(null);
  useFit(grid, fit, width, height);
  const viewport = useViewport(grid, width, height);
  const snapshot = { rows, status, gameKey, start, note: typeof note === 'string' ? note : undefined };
  const { region, announce } = useAnnouncer(snapshot, labels, silent);
  const { tabStop, press, handlers, focus } = useBoardInput(grid, {
    users: dom,
    rows,
    playable,
    clickToChord,
    tapToChord,
    flagMode,
    onMove,
    onPressChange,
    onButton,
    onReadNeighbours: ({ x, y }) => announce(describeNeighbours(rows, x, y, labels)),
  });

  // oxlint-disable-next-line react/refs -- the handle reads the grid only when it is called
  const handle = useMemo(() => createHandle({ grid, announce, focusCell: focus.byKey }), [announce, focus]);
  useImperativeHandle(handleRef, () => handle, [handle]);
  useImperativeHandle<HTMLDivElement | null, HTMLDivElement | null>(ref, () => grid.current, []);

  useBeforePaint(() => start && focus.follow(start), [focus, start, gameKey]);
  useEffect(() => {
    if (start && grid.current) scrollToCell(grid.current, start);
  }, [start, gameKey, viewport.hasGaps]);

  const { hint, risks } = help ?? {};
  const decorate = useMemo(() => {
    const all: Highlight[] = [...(highlights ?? []), ...(hint ? highlightsOf(hint) : [])];
    if (start) all.push({ ...start, kind: 'start' });
    return decorator({ highlights: all, risks, cellProps }, width, labels);
  }, [highlights, hint, start, risks, cellProps, width, labels]);

  function renderRow(y: number): ReactElement {
    const pressReach = press?.withNeighbours ? 1 : 0;
    const isPressed = press && Math.abs(y - press.y) <= pressReach;
    return (
      <Row
        key={y}
        y={y}
        cells={rows[y]}
        from={viewport.columns.from}
        to={viewport.columns.to}
        hasGaps={viewport.hasGaps}
        pressX={isPressed ? press.x : undefined}
        pressReach={isPressed ? pressReach : 0}
        focusX={y === tabStop.y ? tabStop.x : undefined}
        decorate={decorate}
        Cell={MemoCell}
      />
    );
  }

  const instructions = start
    ? `${labels.startAt(start.y + 1, start.x + 1)} ${labels.boardHelp}`
    : labels.boardHelp;
  return (
    <MinesweeperProvider {...props}>
      <div
        role="grid"
        aria-label={labels.board(width, height)}
        // oxlint-disable-next-line jsx-a11y/role-supports-aria-props -- it is global since ARIA 1.3
        aria-description={readOnly ? undefined : instructions}
        aria-rowcount={height}
        aria-colcount={width}
        aria-readonly={!playable || undefined}
        data-windowed={viewport.windowed ? '' : undefined}
        data-fit={fit === 'none' ? undefined : fit}
        data-risks-due={help?.task === 'probabilities' && !help.error ? '' : undefined}
        lang={labels.lang}
        // Firefox would make the scrolling box a second tab stop.
        tabIndex={-1}
        {...dom}
        {...handlers}
        ref={grid}
      >
        <div role="rowgroup" className="ms-rows">
          {width > 0 &&
            withGaps(indicesOf(viewport.rows, tabStop.y), viewport.hasGaps ? height : 0, 'height', renderRow)}
        </div>
      </div>
      {region}
      {note && <Note>{note}</Note>}
      {renderNote?.(handle, labels)}
      {help && (
        <LazyHelpNote
          help={help}
          rows={rows}
          start={start}
          board={handle}
          isDrawn={(note === undefined || note === false) && !renderNote}
          silent={silent}
        />
      )}
    </MinesweeperProvider>
  );
});
