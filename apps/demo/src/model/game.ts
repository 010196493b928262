import type { GameState } from 'minesweeper-core';
import * as v from 'valibot';

const point = v.object({ x: v.number(), y: v.number() });

/** Where a board came from, and where to start on it. */
export const originSchema = v.object({
  kind: v.picklist(['dealt', 'daily', 'given']),
  /** The day of a daily board, as 2026-12-31. */
  date: v.optional(v.pipe(v.string(), v.isoDate())),
  start: v.optional(point),
});

export type Origin = v.InferOutput<typeof originSchema>;

/** A game on the table. */
export interface Session {
  id: string;
  origin: Origin;
  state: GameState;
}

export function isUnderWay({ view: { status } }: GameState): boolean {
  return status === 'playing' || status === 'paused';
}

export function isOver({ view: { status } }: GameState): boolean {
  return status === 'won' || status === 'lost';
}
