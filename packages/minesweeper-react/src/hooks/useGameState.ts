import {
  createGame,
  gameOptions,
  gameReducer,
  type GameAction,
  type GameOptions,
  type GameState,
} from 'minesweeper-core';
import { useCallback, useRef, useState } from 'react';
import { useBeforePaint, useLatest } from '../react/latest.ts';
import { useSame } from '../react/same.ts';

/** The options of a game, and who holds its state. */
export interface GameStateOptions extends GameOptions {
  /** A state that you hold yourself, in `useReducer` or a store. It changes only as you apply `onAction`. */
  state?: GameState;
  /** Called with each action, stamped with its time. */
  onAction?: (action: GameAction) => void;
}

/** The game's options among other props, as one object for as long as they stay equal by value. */
export function useGameOptions(props: GameOptions): GameOptions {
  const { difficulty, layout, firstClick, questionMarks, winByFlags, noGuess } = props;
  const seed = Number.isFinite(props.seed) ? String(props.seed) : props.seed;
  return useSame({ difficulty, seed, layout, firstClick, questionMarks, winByFlags, noGuess }, 2);
}

/** A first game. A server draws no seed, since some frameworks forbid randomness there; no markup depends on it. */
export function firstGame(options: GameOptions): GameState {
  return createGame(
    typeof window === 'undefined' && options.seed === undefined ? { ...options, seed: 0 } : options,
  );
}

/** The state and its dispatch, controlled or not. Changed options start a new game, by an action like any other. */
export function useGameState(props: GameStateOptions): [GameState, (action: GameAction) => void] {
  const options = useGameOptions(props);
  const [own, setOwn] = useState(() => props.state ?? firstGame(options));
  // Reducing at once, and not during a render, lets a bad action throw to its caller and leave the page up.
  const newest = useRef(own);
  const latest = useLatest(props);

  const dispatch = useCallback(
    (given: GameAction): void => {
      const { state, onAction } = latest.current;
      const action = { ...given, at: given.at ?? Date.now() };
      if (!state) setOwn((newest.current = gameReducer(newest.current, action)));
      onAction?.(action);
    },
    [latest],
  );

  const applied = useRef(options);
  useBeforePaint(() => {
    if (applied.current === options) return;
    applied.current = options;
    // With the defaults filled in, an option that was taken away does not carry over from the last game.
    dispatch({ type: 'newGame', options: gameOptions(createGame(options)) });
  }, [options, dispatch]);

  return [props.state ?? own, dispatch];
}
