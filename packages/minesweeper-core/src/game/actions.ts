import type { GameOptions } from './options.ts';

/** What a covered cell can carry. */
export type Mark = 'flag' | 'question' | 'covered';

/** One of the three moves. A mark without `to` cycles. */
export type Move =
  { type: 'reveal' | 'chord'; x: number; y: number } | { type: 'mark'; x: number; y: number; to?: Mark };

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
) & { at?: number };
