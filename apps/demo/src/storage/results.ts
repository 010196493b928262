// Finished games. Each is a record of its own, so two tabs never write to the same one.
import { gameClock, gameOptions, MAX_SOLVER_CELLS } from 'minesweeper-core';
import { loadReplay, saveReplay, type GameStats, type Replay } from 'minesweeper-core/replay';
import * as v from 'valibot';
import { sizeSchema } from './settings.ts';
import { createStore } from '../state/store.ts';
import { newId, VERSION } from '../model/version.ts';
import { database, setAside, writeAll } from './database.ts';
import { originSchema, type Session } from '../model/game.ts';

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

export type Result = v.InferOutput<typeof resultSchema>;

/** Counts the changes that this tab made to the history. */
export const historyChanges = createStore(0);

/** Stores a game that has just ended, with its replay and figures if it has them. */
export async function recordResult(
  { origin, state }: Session,
  replay?: Replay,
  stats?: GameStats,
): Promise<Result> {
  const { difficulty, firstClick, noGuess, winByFlags } = gameOptions(state);
  const text = replay && saveReplay(replay);
  const dealing = noGuess ? 'noGuess' : firstClick;
  const result: Result = {
    version: VERSION,
    id: newId(),
    endedAt: Date.now(),
    size: difficulty,
    origin: origin.kind,
    date: origin.date,
    dealing: origin.kind === 'dealt' ? dealing : undefined,
    winByFlags,
    won: state.view.status === 'won',
    assisted: state.view.assisted,
    timeMs: gameClock(state).timeMs,
    bbbvPerSecond: stats?.bbbvPerSecond,
    hasReplay: text !== undefined && text.length <= MOST_REPLAY_LENGTH,
  };
  await addResults([{ result, replay: result.hasReplay ? text : undefined }]);
  return result;
}

/** Stores all of the games, or none. */
export async function addResults(games: readonly { result: Result; replay?: string }[]): Promise<void> {
  await writeAll((transaction) =>
    games.flatMap(({ result, replay }) => [
      transaction.objectStore('results').add(result, result.id),
      ...(replay ? [transaction.objectStore('replays').put(replay, result.id)] : []),
    ]),
  );
  historyChanges.set(historyChanges.get() + 1);
}

/** Every readable result, the oldest first. The others are set aside. */
export async function readResults(): Promise<Result[]> {
  const { store } = (await database()).transaction('results');
  const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const results: Result[] = [];
  for (const [i, record] of records.entries()) {
    if (v.is(resultSchema, record)) results.push(record);
    else await setAside('results', keys[i]).catch(() => undefined);
  }
  return results.sort((a, b) => a.endedAt - b.endedAt);
}

/** Throws if the replay is missing, damaged or from a newer version. */
export async function readReplay(id: string): Promise<Replay> {
  return loadReplay(v.parse(v.string(), await (await database()).get('replays', id)));
}
