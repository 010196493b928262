import {
  gameClock,
  gameKey,
  type GameAction,
  type GameOptions,
  type GameState,
  type GameView,
} from 'minesweeper-core';
import { useMemo, useReducer, useState, type KeyboardEvent } from 'react';
import { plainKey } from '../board/input/keyboard.ts';
import type { BoardProps } from '../board/Board.tsx';
import type { FlagSwitchProps } from '../parts/FlagSwitch.tsx';
import type { FrameProps } from '../parts/Frame.tsx';
import type { HintButtonProps } from '../parts/HintButton.tsx';
import type { CounterProps, Face, FaceButtonProps, TimerProps } from '../parts/props.ts';
import { useGameEvents, type GameCallbacks } from './useGameEvents.ts';
import { useGameState, type GameStateOptions } from './useGameState.ts';
import { useSolver, type SolverOptions } from './useSolver.tsx';

/** The options of `useMinesweeper`. Changing one of the game's options starts a new game. */
export interface MinesweeperOptions extends GameStateOptions, GameCallbacks, SolverOptions {
  /** Whether a left click on an open number chords it. The default is `true`. */
  clickToChord?: boolean;
  /** The player can look through the board, but not move or start a new game. */
  readOnly?: boolean;
}

/** Ways to act on a game. Each keeps its identity from render to render. */
export interface GameCommands {
  /** Sends any action, stamped with the time if it has none. */
  dispatch: (action: GameAction) => void;
  reveal: (x: number, y: number) => void;
  mark: (x: number, y: number) => void;
  chord: (x: number, y: number) => void;
  /** Starts the next game. `options` replace only what they name. */
  newGame: (options?: GameOptions) => void;
}

/** A game, with props to spread on each part. */
export interface Game extends GameCommands {
  state: GameState;
  view: GameView;
  /** Shows a hint on the board, until the next move. */
  hint: () => void;
  frameProps: FrameProps;
  boardProps: BoardProps;
  faceProps: FaceButtonProps;
  counterProps: CounterProps;
  timerProps: TimerProps;
  flagSwitchProps: FlagSwitchProps;
  hintButtonProps: HintButtonProps;
}

/** Runs a game and hands out the props of its parts. Bad options throw a `MinesweeperError`. */
export function useMinesweeper(options: MinesweeperOptions = {}): Game {
  const { clickToChord, readOnly, hints } = options;
  const [state, dispatch] = useGameState(options);
  const [pressed, setPressed] = useState(false);
  const [flagMode, toggleFlagMode] = useReducer((on) => !on, false);
  const commands = useMemo(() => commandsFor(dispatch), [dispatch]);
  const [help, hint] = useSolver(state, dispatch, options);
  useGameEvents(state, options);

  const { view } = state;
  const { status } = view;

  // The frame, the board and the face all get this, since a game may be composed of any of them.
  function onKeyDown(event: KeyboardEvent): void {
    const key = !readOnly && !event.defaultPrevented && plainKey(event.nativeEvent);
    if (key === 'f2') commands.newGame();
    else if (key === 'h' && hints) hint();
    else return;
    event.preventDefault();
  }

  return {
    ...commands,
    state,
    view,
    hint,
    frameProps: { status, onKeyDown },
    boardProps: {
      ...help,
      rows: shownRows(view),
      status,
      gameKey: gameKey(state),
      readOnly,
      clickToChord,
      flagMode,
      onMove: dispatch,
      onPressChange: setPressed,
      onKeyDown,
    },
    faceProps: {
      face: faceFor(view, pressed),
      disabled: readOnly,
      onClick: () => commands.newGame(),
      onKeyDown,
    },
    counterProps: { value: view.minesLeft },
    timerProps: gameClock(state),
    flagSwitchProps: { on: flagMode, disabled: readOnly, onClick: toggleFlagMode },
    hintButtonProps: { disabled: readOnly, onClick: hint, onKeyDown },
  };
}

function commandsFor(dispatch: GameCommands['dispatch']): GameCommands {
  return {
    dispatch,
    reveal: (x, y) => dispatch({ type: 'reveal', x, y }),
    mark: (x, y) => dispatch({ type: 'mark', x, y }),
    chord: (x, y) => dispatch({ type: 'chord', x, y }),
    // As a button's `onClick` this gets an event, which names no options and must not go into an action.
    newGame: (options) =>
      dispatch({ type: 'newGame', ...(!('nativeEvent' in Object(options)) && options && { options }) }),
  };
}

/** A paused game hides its board. */
function shownRows({ status, rows, width }: GameView): readonly string[] {
  return status === 'paused' ? rows.map(() => '.'.repeat(width)) : rows;
}

function faceFor({ status }: GameView, pressed: boolean): Face {
  if (status === 'won' || status === 'lost') return status;
  return pressed ? 'worried' : 'smile';
}
