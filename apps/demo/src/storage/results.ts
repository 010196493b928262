// Finished games. Each is a record of its own, so two tabs never write to the same one.
import * as v from 'valibot';
import { marksOfSeen, seenMark } from '../model/boards.ts';
import type { HistoryFile } from '../model/history-file.ts';
import { resultSchema, type HistoryEntry, type Result } from '../model/result.ts';
import { hasMark, putMarks } from './board-marks.ts';
import { setAside, withDatabase, writeAll, type Database, type Writing } from './database.ts';
import { deleteGame, readJournal } from './saved-games.ts';

function putEntry(transaction: Writing, { result, replay }: HistoryEntry): Promise<unknown> {
  return Promise.all([
    transaction.objectStore('results').put(result, result.id),
    replay && transaction.objectStore('replays').put(replay, result.id),
  ]);
}

/**
 * Moves a game to the history, unless it is there. `board` is given for a board from outside: the game is assisted
 * if that was seen, and it is seen from now on. One transaction does both, so a board counts at most once.
 */
export function enterResult({ result, replay }: HistoryEntry, board: string | undefined): Promise<Result> {
  return writeAll(async (transaction) => {
    const wasSeen = board !== undefined && (await hasMark(transaction, seenMark(board)));
    const judged = { ...result, assisted: result.assisted || wasSeen };
    const isNew = (await transaction.objectStore('results').getKey(result.id)) === undefined;
    await Promise.all([
      isNew && putEntry(transaction, { result: judged, replay }),
      board && putMarks(transaction, marksOfSeen(board)),
      deleteGame(transaction, result.id),
    ]);
    return judged;
  });
}

/** Adds the marks and the games that are not here yet, all or none, and tells how many games that was. */
export function addHistory({ games, boards }: HistoryFile): Promise<number> {
  return writeAll(async (transaction) => {
    const added = new Map(games.map((game) => [game.result.id, game]));
    for (const id of await transaction.objectStore('results').getAllKeys()) added.delete(id);
    await Promise.all([
      putMarks(transaction, boards),
      ...[...added.values()].map((game) => putEntry(transaction, game)),
    ]);
    return added.size;
  });
}

async function readAll(db: Database, name: 'results' | 'replays'): Promise<Map<string, unknown>> {
  const { store, done } = db.transaction(name);
  const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
  return new Map(keys.map((key, i) => [key, records[i]]));
}

/** Every readable result, the oldest first. The others are set aside. */
export async function readResults(): Promise<Result[]> {
  const results: Result[] = [];
  for (const [id, record] of await withDatabase((db) => readAll(db, 'results'))) {
    if (v.is(resultSchema, record)) results.push(record);
    else await setAside('results', id).catch(() => undefined);
  }
  return results.sort((a, b) => a.endedAt - b.endedAt);
}

export function readReplay(id: string): Promise<unknown> {
  return withDatabase((db) => db.get('replays', id));
}

export function readReplays(): Promise<Map<string, unknown>> {
  return withDatabase((db) => readAll(db, 'replays'));
}

export function countSetAside(): Promise<number> {
  return withDatabase((db) => db.count('setAside'));
}

/** The records that were set aside, as they are stored. */
export async function readSetAside(): Promise<unknown[]> {
  const keys = await withDatabase((db) => db.getAllKeys('setAside'));
  const readEntry = (id: string): Promise<unknown> =>
    withDatabase(async (db) => ({
      result: await db.get('results', id),
      replay: await db.get('replays', id),
    }));
  return Promise.all(keys.map(([store, id]) => (store === 'games' ? readJournal(id) : readEntry(id))));
}
