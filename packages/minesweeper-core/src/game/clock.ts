import type { GameState } from './state.ts';

/** A clock that a display can run by itself. */
export interface GameClock {
  /** The reading at the last action. */
  timeMs: number;
  /** The host's time of that reading, while the clock runs and an action has told that time. */
  runningSince?: number;
}

/** The clock of a game. */
export function gameClock({ view, timeMs, at }: GameState): GameClock {
  return { timeMs, runningSince: view.status === 'playing' ? (at ?? undefined) : undefined };
}
