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
import { LevelPicker } from './LevelPicker.tsx';
import { isWithinSolver, useSettings } from '../../storage/settings.ts';
import { Icon } from '../../ui/Icon.tsx';
import { screens } from '../../session/navigation.ts';
import { useStore } from '../../state/store.ts';
import { useWords } from '../../i18n/language.ts';
import { Guidance } from './Guidance.tsx';
import { Result } from './Result.tsx';
import { isOver, type Session } from '../../model/game.ts';
import { dispatch, table } from '../../session/session.ts';
import { Toolbar } from './Toolbar.tsx';
import { useBoardInSight } from './useBoardInSight.ts';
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
  const start = view.status === 'ready' ? session.origin.start : undefined;
  const canHint = view.status === 'playing' || (view.status === 'ready' && !start);
  const isWatching = watched === session.id;

  function onEnd(): void {
    setWatched(undefined);
    finish(game.replay);
  }

  const game = useRecordedMinesweeper({
    state: session.state,
    onAction: dispatch,
    clickToChord,
    hints: hints && canHint,
    probabilities: probabilities && isWithinSolver(view),
    autoplay: isWatching && !isCovered,
    onWin: onEnd,
    onLose: onEnd,
    onError: () => setWatched(undefined),
  });
  usePauseWhile(isCovered, session, game.dispatch);
  const grid = useBoardInSight(session, isCovered);

  const markStart = useMemo<BoardProps['cellProps']>(
    () =>
      start &&
      ((x, y) =>
        x === start.x && y === start.y
          ? { className: 'start', 'aria-description': words.startHere }
          : undefined),
    [start, words],
  );

  return (
    <main>
      <div className="controls">
        <LevelPicker session={session} />
        <Toolbar
          game={game}
          canHint={canHint}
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
            {hints && <HintButton {...game.hintButtonProps} disabled={!canHint} />}
          </>
        }
      >
        <Board {...game.boardProps} cellProps={markStart ?? game.boardProps.cellProps} ref={grid} />
        {view.status === 'paused' && !isCovered && (
          <button className="primary resume" onClick={() => game.dispatch({ type: 'resume' })}>
            <Icon name="play" />
            {words.resume}
          </button>
        )}
      </Frame>
      {isOver(session.state) && <Result game={game} {...outcome} />}
      <Guidance session={session} />
    </main>
  );
}

/** Stops the clock while a screen covers the game, also that of a game which starts meanwhile. */
function usePauseWhile(isCovered: boolean, { id, state: { view } }: Session, send: typeof dispatch): void {
  const pausedId = useRef<string>(undefined);
  useEffect(() => {
    if (isCovered && view.status === 'playing') {
      pausedId.current = id;
      send({ type: 'pause' });
    } else if (!isCovered) {
      if (pausedId.current === table.get().id) send({ type: 'resume' });
      pausedId.current = undefined;
    }
  }, [isCovered, id, view.status, send]);
}
