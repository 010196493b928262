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
import { Board } from './board/Board.tsx';
import { Counter } from './parts/Counter.tsx';
import { FaceButton } from './parts/FaceButton.tsx';
import { FlagSwitch } from './parts/FlagSwitch.tsx';
import { Frame, type FrameProps } from './parts/Frame.tsx';
import { HintButton } from './parts/HintButton.tsx';
import type { AppearanceProps } from './parts/props.ts';
import { Timer } from './parts/Timer.tsx';

/** The props of `<Minesweeper>`. Those that it does not know go to its outer element. */
export interface MinesweeperProps
  extends MinesweeperOptions, AppearanceProps, Omit<HTMLAttributes<HTMLDivElement>, 'children' | 'onError'> {}

const GAME_PROPS: readonly string[] = [
  'difficulty',
  'seed',
  'layout',
  'firstClick',
  'questionMarks',
  'winByFlags',
  'noGuess',
  'state',
  'onAction',
  'onStart',
  'onWin',
  'onLose',
  'onError',
  'clickToChord',
  'readOnly',
  'hints',
  'probabilities',
  'autoplay',
] satisfies (keyof MinesweeperOptions)[];

/** The whole game. */
export const Minesweeper = forwardRef(function Minesweeper(
  props: MinesweeperProps,
  ref: ForwardedRef<HTMLDivElement>,
): ReactElement {
  const { state, onError } = props;
  const rules = useGameOptions(props);
  const frame = { ...framePropsOf(props), ref };
  const { theme } = useAppearance(props);
  const isState = state === undefined || Array.isArray(state?.view?.rows);
  const error = useMemo(() => findBadProp(rules, theme, isState), [rules, theme, isState]);

  const reported = useRef<string>(undefined);
  useEffect(() => {
    if (error && error.message !== reported.current) onError?.(error);
    reported.current = error?.message;
  });

  if (!error) return <WholeGame options={props} frame={frame} />;
  return (
    <Frame {...frame} theme={theme === 'modern' ? theme : 'classic'}>
      <div role="alert">{error.message}</div>
    </Frame>
  );
});

/** An error boundary would not work on a server, so the props are checked before they are used. */
function findBadProp(rules: GameOptions, theme: string, isState: boolean): MinesweeperError | undefined {
  if (theme !== 'classic' && theme !== 'modern') {
    return new MinesweeperError('invalid-option', `theme must be "classic" or "modern", but is "${theme}".`);
  }
  if (!isState) {
    return new MinesweeperError('invalid-option', 'state must be a game from createGame.');
  }
  try {
    firstGame(rules);
    return undefined;
  } catch (error) {
    if (error instanceof MinesweeperError) return error;
    throw error;
  }
}

/** The props that are not the game's own. */
function framePropsOf(props: MinesweeperProps): FrameProps {
  return Object.fromEntries(Object.entries(props).filter(([name]) => !GAME_PROPS.includes(name)));
}

function WholeGame({ options, frame }: { options: MinesweeperOptions; frame: FrameProps }): ReactElement {
  const game = useMinesweeper(options);
  const parts = { Counter, FaceButton, Timer, ...useAppearance(frame).components };
  return (
    <Frame
      {...game.frameProps}
      {...frame}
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
      footer={
        !options.readOnly && (
          <>
            <FlagSwitch {...game.flagSwitchProps} />
            {options.hints && <HintButton {...game.hintButtonProps} />}
          </>
        )
      }
    >
      <Board {...game.boardProps} />
    </Frame>
  );
}
