import {
  createGame,
  gameOptions,
  gameReducer,
  type GameAction,
  type GameOptions,
  type GameState,
  type MinesweeperError,
} from 'minesweeper-core';
import { useCallback, useRef, useState } from 'react';
import { useBeforePaint, useLatest } from '../react/latest.ts';
import { firstGame, useGameOptions } from './game-options.ts';
import { useStoredGame } from './useStoredGame.ts';

/** The options of a game, and who holds its state. */
export interface GameStateOptions extends GameOptions {
  /** A state that you hold yourself, in `useReducer` or a store. It changes only as you apply `onAction`. */
  state?: GameState;
  /** The state to begin with, such as one from `loadGame`. It is read once. */
  defaultState?: GameState;
  /** Keeps the game in `localStorage` under this key, and brings it back paused. It does nothing with `state`. */
  storageKey?: string;
  /** Called with each action, stamped with its time. */
  onAction?: (action: GameAction) => void;
}

/** The state and its dispatch, controlled or not. Changed options start a new game, by an action like any other. */
export function useGameState(
  props: GameStateOptions & { onError?: (error: MinesweeperError) => void },
  isSpectator: boolean,
): [GameState, (action: GameAction) => void] {
  const options = useGameOptions(props);
  // All the props go to the first game, so that the core can warn of a size that is given outside `difficulty`.
  const [own, setOwn] = useState(() => props.state ?? props.defaultState ?? firstGame(props));
  // Reducing at once, and not during a render, lets a bad action throw to its caller and leave the page up.
  const newest = useRef(own);
  const latest = useLatest(props);

  const replace = useCallback((state: GameState): void => {
    newest.current = state;
    setOwn(state);
  }, []);

  const dispatch = useCallback(
    (given: GameAction): void => {
      const { state, onAction } = latest.current;
      const action = { ...given, at: given.at ?? Date.now() };
      if (!state) replace(gameReducer(newest.current, action));
      onAction?.(action);
    },
    [latest, replace],
  );

  const storageKey = props.state ? undefined : props.storageKey;
  const applied = useRef({ options, storageKey });
  useBeforePaint(() => {
    const last = applied.current;
    applied.current = { options, storageKey };
    const isOtherKey =
      last.storageKey !== undefined && storageKey !== undefined && last.storageKey !== storageKey;
    if (isSpectator || (last.options === options && !isOtherKey)) return;
    // With the defaults filled in, an option that was taken away does not carry over from the last game.
    dispatch({ type: 'newGame', options: gameOptions(createGame(options)) });
  }, [options, storageKey, isSpectator, dispatch]);

  useStoredGame(storageKey, options, own, { onRestore: replace, onError: props.onError });

  return [props.state ?? own, dispatch];
}
