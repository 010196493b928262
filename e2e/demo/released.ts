// What the first release stored and exported. Never regenerate these files.
import { readFileSync } from 'node:fs';

interface ReleasedStorage {
  /** When it was read. */
  now: number;
  localStorage: Record<string, string>;
  stores: Record<string, [IDBValidKey, unknown][]>;
  /** The rows of each game in play. */
  shown: Record<'daily' | 'link' | 'noGuess' | 'expert', string[]>;
  /** A link that was taken from a game, and one that was opened but not started, with the rows of its start. */
  links: { tried: string; unstarted: string; opening: string[] };
}

const read = (name: string): string => readFileSync(new URL(`released/${name}`, import.meta.url), 'utf8');

export const releasedStorage: ReleasedStorage = JSON.parse(read('storage.json'));
export const releasedExport = read('history.json');

/** Runs in a page of the site's origin, before the site has: it makes the database as the release left it. */
export async function plantStorage({ stores, localStorage: items }: ReleasedStorage): Promise<void> {
  Object.assign(localStorage, items);
  const opening = indexedDB.open('minesweeper', 1);
  opening.addEventListener('upgradeneeded', () => {
    for (const [name, records] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name);
      for (const [key, value] of records) store.put(value, key);
    }
  });
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  opening.result.close();
}
