import type { GameOptions } from './options.ts';

/** What a covered cell can carry. */
export type Mark = 'flag' | 'question' | 'covered';

/** One of the three moves. A mark without `to` cycles. */
export type Move =
  { type: 'reveal' | 'chord'; x: number; y: number } | { type: 'mark'; x: number; y: number; to?: Mark };

/** What a reveal or a chord was, by what could be known before it. It is not graded if it is beyond the solver. */
export type MoveGrade = 'safe' | 'forcedGuess' | 'needlessGuess' | 'provableMine' | 'notGraded';

/** The solver's answer to a `rulingRequest`. */
export interface Ruling {
  grade: MoveGrade;
  /** A layout that gives the move its due outcome. The game takes it only if its own mines do not. */
  layout?: readonly string[];
}

/**
 * Whatever changes a game. `at` is the time in milliseconds. Without it no time passes, and a clock that the
 * action starts waits for the next action that has one.
 */
export type GameAction = (
  | Move
  /** Starts the next game. `options` replace what they name; a `difficulty` or a `layout` also clears `start` and `position`. */
  | { type: 'newGame'; options?: GameOptions }
  /** `retry` starts the same board again, and `assist` notes that the player had help. */
  | { type: 'undo' | 'retry' | 'pause' | 'resume' | 'assist' }
  /** The answers to a `layoutRequest`, under its key. */
  | { type: 'deal'; key: string; layout: readonly string[] }
  | { type: 'dealFailed'; key: string }
  /** The answer to a `rulingRequest`, under its key. */
  | ({ type: 'ruling'; key: string } & Ruling)
) & { at?: number };
