import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { notice } from '../state/notices.ts';

/** Values are `unknown`, since whatever is read must be checked. */
interface Stores extends DBSchema {
  /** Games in play, by id. */
  games: { key: string; value: unknown };
  /** What was played in them since, by game and number. */
  actions: { key: [string, number]; value: unknown };
  /** When each was last seen open. */
  heartbeats: { key: string; value: unknown };
  /** Finished games, by id. */
  results: { key: string; value: unknown };
  replays: { key: string; value: unknown };
  /** The fingerprints of shared and daily boards that were started here. */
  tried: { key: string; value: true };
  /** The records that could not be read, by store and key. They stay where they are. */
  setAside: { key: [Aside, string]; value: true };
}

/** The stores whose records can be set aside. */
export type Aside = 'games' | 'results';

export type Database = IDBPDatabase<Stores>;

const STORES = ['games', 'actions', 'heartbeats', 'results', 'replays', 'tried', 'setAside'] as const;

export type Writing = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

let opening: Promise<Database> | undefined;

/** The site's database. After a failure, the next call tries again. */
export async function database(): Promise<Database> {
  const forget = (): void => void (opening = undefined);
  try {
    opening ??= openDB<Stores>('minesweeper', 1, {
      upgrade: (db) => STORES.forEach((name) => db.createObjectStore(name)),
      // A later release wants to upgrade it.
      blocking: () => void opening?.then((db) => db.close()).finally(forget),
      terminated: forget,
    });
    return await opening;
  } catch (error) {
    forget();
    throw error;
  }
}

/** Makes all of the writes, or none. */
export async function writeAll(writes: (transaction: Writing) => Promise<unknown>[]): Promise<void> {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  const write = async (): Promise<unknown> => {
    try {
      return Promise.all(writes(transaction));
    } catch (error) {
      transaction.abort();
      throw error;
    }
  };
  await Promise.all([write(), transaction.done]);
}

/** Notes that a record cannot be read, and tells the player the first time. */
export async function setAside(store: Aside, key: string): Promise<void> {
  const db = await database();
  if (await db.getKey('setAside', [store, key])) return;
  notice.set((words) => words.setAsideNotice);
  await db.put('setAside', true, [store, key]);
}

/** The keys of one game's actions. */
export function actionsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}
