import {
  Board,
  Counter,
  FaceButton,
  FlagSwitch,
  Frame,
  HintButton,
  Timer,
  type BoardProps,
} from 'minesweeper-react';
import { useRecordedMinesweeper } from 'minesweeper-react/replay';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { LevelPicker } from '../levels/LevelPicker.tsx';
import { isWithinSolver, useSettings } from '../settings/settings.ts';
import { Icon } from '../shell/Icon.tsx';
import { screens } from '../shell/screens.ts';
import { useStore } from '../shell/store.ts';
import { useWords } from '../words/language.ts';
import { Guidance } from './Guidance.tsx';
import { Result } from './Result.tsx';
import { isOver } from './session.ts';
import { dispatch, table } from './table.ts';
import { Toolbar } from './Toolbar.tsx';
import { useOutcome } from './useOutcome.ts';

/** The game, composed from the hook and the parts. */
export function GameTable(): ReactElement {
  const words = useWords();
  const session = useStore(table);
  const { clickToChord, hints, probabilities, cellSize } = useSettings();
  const isCovered = useStore(screens).length > 0;
  /** The id of the game that the solver is playing. */
  const [watched, setWatched] = useState<string>();
  const [outcome, finish] = useOutcome(session);
  const { view } = session.state;
  const isWatching = watched === session.id;

  function onEnd(): void {
    setWatched(undefined);
    finish(game.replay);
  }

  const game = useRecordedMinesweeper({
    state: session.state,
    onAction: dispatch,
    clickToChord,
    hints,
    probabilities: probabilities && isWithinSolver(view),
    autoplay: isWatching && !isCovered,
    onWin: onEnd,
    onLose: onEnd,
    onError: () => setWatched(undefined),
  });
  usePauseWhile(isCovered, game.dispatch);

  const grid = useRef<HTMLDivElement>(null);
  const focusBoard = (): void =>
    grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });

  const start = view.status === 'ready' ? session.origin.start : undefined;
  const markStart = useMemo<BoardProps['cellProps']>(
    () =>
      start &&
      ((x, y) =>
        x === start.x && y === start.y
          ? { className: 'start', 'aria-description': words.startHere }
          : undefined),
    [start, words],
  );
  useEffect(() => {
    const board = grid.current;
    if (!start || !board) return;
    const size = board.scrollWidth / view.width;
    board.scrollTo(start.x * size - board.clientWidth / 2, start.y * size - board.clientHeight / 2);
  }, [start, view.width]);

  return (
    <main>
      <div className="controls">
        <LevelPicker session={session} />
        <Toolbar
          game={game}
          isWatching={isWatching}
          onWatch={(isOn) => setWatched(isOn ? table.get().id : undefined)}
        />
      </div>
      <Frame
        {...game.frameProps}
        className="game"
        style={{
          '--columns': view.width,
          '--rows': view.height,
          '--ms-cell-size': cellSize === 'fit' ? undefined : `${cellSize}px`,
        }}
        header={
          <>
            <Counter {...game.counterProps} />
            <FaceButton {...game.faceProps} />
            <Timer {...game.timerProps} />
          </>
        }
        footer={
          <>
            <FlagSwitch {...game.flagSwitchProps} />
            {hints && <HintButton {...game.hintButtonProps} />}
          </>
        }
      >
        <Board {...game.boardProps} cellProps={markStart ?? game.boardProps.cellProps} ref={grid} />
        {view.status === 'paused' && !isCovered && (
          <button
            className="primary resume"
            ref={takeLostFocus}
            onClick={() => {
              game.dispatch({ type: 'resume' });
              focusBoard();
            }}
          >
            <Icon name="play" />
            {words.resume}
          </button>
        )}
      </Frame>
      {isOver(session.state) && <Result game={game} {...outcome} onLeave={focusBoard} />}
      <Guidance session={session} />
    </main>
  );
}

/** The Pause button is disabled once it is pressed, and would take the focus with it. */
function takeLostFocus(button: HTMLButtonElement | null): void {
  if (document.activeElement?.matches(':disabled')) button?.focus({ preventScroll: true });
}

/** Stops the clock while a screen covers the game. */
function usePauseWhile(isCovered: boolean, send: typeof dispatch): void {
  useEffect(() => {
    const { id, state } = table.get();
    if (!isCovered || state.view.status !== 'playing') return undefined;
    send({ type: 'pause' });
    return () => {
      if (table.get().id === id) send({ type: 'resume' });
    };
  }, [isCovered, send]);
}
