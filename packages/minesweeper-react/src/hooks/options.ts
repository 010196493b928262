import type { GameState, MinesweeperError } from 'minesweeper-core';
import { findBadPressOption, type PressOptions } from '../board/board-props.ts';
import type { Feedback } from '../board/feedback.ts';
import type { HelpOptions } from '../help/useHelp.ts';
import { badChoice, badKey, badProp, badType } from '../parts/bad-props.ts';
import { GAME_OPTIONS } from './game-options.ts';
import type { GameCallbacks } from './useGameEvents.ts';
import type { GameStateOptions } from './useGameState.ts';

/** The options of `useMinesweeper`. Changing one of the game's options starts a new game. */
export interface MinesweeperOptions extends GameStateOptions, GameCallbacks, HelpOptions, PressOptions {
  /** Whether a chord on a number whose covered neighbours must all be mines flags them. The default is `false`. */
  chordToFlag?: boolean;
  /** Sound and vibration for each move. */
  feedback?: Feedback;
  /** What the face and F2 do: deal the next board, which is the default, or start this one again. */
  restart?: 'newGame' | 'retry';
  /** The player can look through the board, but not move or start a new game. */
  readOnly?: boolean;
}

export const HOOK_OPTIONS = [
  ...GAME_OPTIONS,
  'state',
  'defaultState',
  'storageKey',
  'onAction',
  'onStart',
  'onMove',
  'onWin',
  'onLose',
  'onStateChange',
  'onError',
  'clickToChord',
  'tapToChord',
  'holdMs',
  'holdToReveal',
  'chordToFlag',
  'feedback',
  'restart',
  'readOnly',
  'hints',
  'probabilities',
  'autoplay',
] as const satisfies (keyof MinesweeperOptions)[];

/** The error for the first of the hook's own options that has a bad value. The core checks the game's. */
export function findBadOption(options: MinesweeperOptions): MinesweeperError | undefined {
  const {
    defaultState,
    storageKey,
    restart = 'newGame',
    chordToFlag,
    feedback,
    onMove,
    onStateChange,
  } = options;
  if (storageKey === '') return badProp('storageKey', 'a text that is not empty', storageKey);
  return (
    badState('defaultState', defaultState) ??
    badChoice('restart', ['newGame', 'retry'], restart) ??
    findBadPressOption(options) ??
    badType('object', { feedback }) ??
    badKey('feedback', ['sound', 'vibration'], feedback) ??
    badType('boolean', { chordToFlag, ...feedback }) ??
    badType('string', { storageKey }) ??
    badType('function', { onMove, onStateChange })
  );
}

/** The error for what is given as a state, and is none. */
export function badState(name: string, state: GameState | undefined): MinesweeperError | undefined {
  const isState = state === undefined || (Array.isArray(state?.view?.rows) && 'log' in state);
  return isState ? undefined : badProp(name, 'a game from createGame or loadGame', state);
}
