import { createGame, type GameOptions, type GameState } from 'minesweeper-core';
import { useSame } from '../react/same.ts';
import { splitProps } from '../react/split.ts';

export const GAME_OPTIONS = [
  'difficulty',
  'seed',
  'layout',
  'start',
  'position',
  'firstClick',
  'questionMarks',
  'winByFlags',
  'noGuess',
  'logic',
  'guessing',
] as const satisfies (keyof GameOptions)[];

/** The game's options among other props, as one object for as long as they stay equal by value. */
export function useGameOptions(props: GameOptions): GameOptions {
  const [options] = splitProps(props, GAME_OPTIONS);
  return useSame({ ...options, seed: Number.isFinite(props.seed) ? String(props.seed) : props.seed }, 2);
}

/** A first game. A server draws no seed, since some frameworks forbid randomness there; no markup depends on it. */
export function firstGame(options: GameOptions): GameState {
  return createGame(
    typeof window === 'undefined' && options.seed === undefined ? { ...options, seed: 0 } : options,
  );
}
