// Reads the finished games, and adds imported ones. Play needs none of it.
import * as v from 'valibot';
import type { HistoryFile } from '../model/history-file.ts';
import type { Result } from '../model/result.ts';
import { resultSchema } from '../model/schemas.ts';
import { putMarks } from './board-marks.ts';
import { setAside, withDatabase, writeAll, type Database } from './database.ts';
import { putEntry } from './results.ts';
import { readJournal } from './saved-games.ts';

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
