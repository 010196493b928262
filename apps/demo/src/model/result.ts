import { gameClock, gameOptions, MAX_SOLVER_CELLS, type BoardSize } from 'minesweeper-core';
import * as v from 'valibot';
import { originSchema, type Game } from './game.ts';
import { sizeSchema } from './levels.ts';
import { VERSION } from './version.ts';

/** Replays are kept for boards of up to so many cells, at up to so many characters. */
export const MOST_REPLAY_CELLS = MAX_SOLVER_CELLS;
export const MOST_REPLAY_LENGTH = 500_000;

const LAST_DATE = 8.64e15;
const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE));

export const resultSchema = v.object({
  version: v.literal(VERSION),
  id: v.string(),
  endedAt: amount,
  size: sizeSchema,
  origin: originSchema.entries.kind,
  date: originSchema.entries.date,
  /** What the first click was sure of. A board from outside has no such rule. */
  dealing: v.optional(v.picklist(['opening', 'safe', 'any', 'noGuess'])),
  winByFlags: v.boolean(),
  won: v.boolean(),
  assisted: v.boolean(),
  timeMs: amount,
  bbbvPerSecond: v.optional(amount),
  hasReplay: v.boolean(),
});

/** A finished game, as the history keeps it. */
export type Result = v.InferOutput<typeof resultSchema>;

/** A result, with the text of its replay if it has one. */
export interface HistoryEntry {
  result: Result;
  replay?: string;
}

/** On a larger board a replay and its figures would hold up the page. */
export function keepsReplay({ width, height }: BoardSize): boolean {
  return width * height <= MOST_REPLAY_CELLS;
}

/** What a game that has ended adds to the history. */
export function entryOf(
  { id, origin, state }: Game,
  endedAt: number,
  played?: { replay: string; bbbvPerSecond?: number },
): HistoryEntry {
  const { difficulty, firstClick, noGuess, winByFlags } = gameOptions(state);
  const replay = played && played.replay.length <= MOST_REPLAY_LENGTH ? played.replay : undefined;
  const dealing = noGuess ? 'noGuess' : firstClick;
  const result: Result = {
    version: VERSION,
    id,
    endedAt,
    size: difficulty,
    origin: origin.kind,
    date: origin.date,
    dealing: origin.kind === 'dealt' ? dealing : undefined,
    winByFlags,
    won: state.view.status === 'won',
    assisted: state.view.assisted,
    timeMs: gameClock(state).timeMs,
    bbbvPerSecond: played?.bbbvPerSecond,
    hasReplay: replay !== undefined,
  };
  return { result, replay };
}
