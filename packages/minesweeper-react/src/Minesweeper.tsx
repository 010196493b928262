import { MinesweeperError, type GameOptions } from 'minesweeper-core';
import {
  forwardRef,
  useEffect,
  useMemo,
  useRef,
  type ForwardedRef,
  type HTMLAttributes,
  type ReactElement,
} from 'react';
import { firstGame, useGameOptions } from './hooks/useGameState.ts';
import { useMinesweeper, type MinesweeperOptions } from './hooks/useMinesweeper.ts';
import { useAppearance } from './parts/appearance.tsx';
import { Board } from './parts/Board.tsx';
import { Counter } from './parts/Counter.tsx';
import { FaceButton } from './parts/FaceButton.tsx';
import { FlagSwitch } from './parts/FlagSwitch.tsx';
import { Frame, type FrameProps } from './parts/Frame.tsx';
import type { AppearanceProps } from './parts/props.ts';
import { Timer } from './parts/Timer.tsx';

/** The props of `<Minesweeper>`. Those that it does not know go to its outer element. */
export interface MinesweeperProps
  extends MinesweeperOptions, AppearanceProps, Omit<HTMLAttributes<HTMLDivElement>, 'children' | 'onError'> {
  /** Called with what went wrong, such as a bad prop. The game also shows the message. */
  onError?: (error: MinesweeperError) => void;
}

/** The whole game. */
export const Minesweeper = forwardRef(function Minesweeper(
  {
    difficulty,
    seed,
    layout,
    firstClick,
    questionMarks,
    winByFlags,
    noGuess,
    state,
    onAction,
    onStart,
    onWin,
    onLose,
    onError,
    clickToChord,
    readOnly,
    ...frame
  }: MinesweeperProps,
  ref: ForwardedRef<HTMLDivElement>,
): ReactElement {
  const rules = useGameOptions({ difficulty, seed, layout, firstClick, questionMarks, winByFlags, noGuess });
  const options = { ...rules, state, onAction, onStart, onWin, onLose, clickToChord, readOnly };
  const { theme } = useAppearance(frame);
  const isState = state === undefined || Array.isArray(state?.view?.rows);
  const error = useMemo(() => findBadProp(rules, theme, isState), [rules, theme, isState]);

  const reported = useRef<string>(undefined);
  useEffect(() => {
    if (error && error.message !== reported.current) onError?.(error);
    reported.current = error?.message;
  });

  if (!error) return <WholeGame options={options} frame={frame} frameRef={ref} />;
  return (
    <Frame {...frame} theme={theme === 'modern' ? theme : 'classic'} ref={ref}>
      <div role="alert" className="ms-message">
        {error.message}
      </div>
    </Frame>
  );
});

/** An error boundary would not work on a server, so the props are checked before they are used. */
function findBadProp(rules: GameOptions, theme: string, isState: boolean): MinesweeperError | undefined {
  if (theme !== 'classic' && theme !== 'modern') {
    return new MinesweeperError(
      'invalid-option',
      `theme must be one of "classic", "modern", but is "${theme}".`,
    );
  }
  if (!isState) {
    return new MinesweeperError(
      'invalid-option',
      'state must be a game from createGame, gameReducer or loadGame.',
    );
  }
  try {
    firstGame(rules);
    return undefined;
  } catch (error) {
    if (error instanceof MinesweeperError) return error;
    throw error;
  }
}

interface WholeGameProps {
  options: MinesweeperOptions;
  frame: FrameProps;
  frameRef: ForwardedRef<HTMLDivElement>;
}

function WholeGame({ options, frame, frameRef }: WholeGameProps): ReactElement {
  const game = useMinesweeper(options);
  const parts = { Counter, FaceButton, Timer, ...useAppearance(frame).components };
  return (
    <Frame
      {...game.frameProps}
      {...frame}
      ref={frameRef}
      onKeyDown={(event) => {
        frame.onKeyDown?.(event);
        game.frameProps.onKeyDown?.(event);
      }}
      header={
        <>
          <parts.Counter {...game.counterProps} />
          <parts.FaceButton {...game.faceProps} />
          <parts.Timer {...game.timerProps} />
        </>
      }
      footer={!options.readOnly && <FlagSwitch {...game.flagSwitchProps} />}
    >
      <Board {...game.boardProps} />
    </Frame>
  );
}
