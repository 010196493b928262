// Export and import of the history.
import { fingerprint, marksOfSeen } from '../model/boards.ts';
import {
  MOST_HISTORY_SIZE,
  readHistoryFile,
  soundReplay,
  writeHistoryFile,
  type Refusal,
} from '../model/history-file.ts';
import type { HistoryEntry } from '../model/result.ts';
import { createStore } from '../state/store.ts';
import { readMarks } from '../storage/board-marks.ts';
import { askToPersist } from '../storage/persistence.ts';
import { addHistory, readReplays, readResults, readSetAside } from '../storage/results.ts';
import { announceChange } from './changes.ts';

/** The longest stretch of work before the page may draw. */
const SLICE_MS = 30;

export type Transfer =
  | { done: number; total: number }
  | { added: number; known: number }
  | Refusal
  | { failure: 'tooLarge' | 'storage' | 'export' };

/** How the last export or import stands. */
export const transfer = createStore<Transfer | undefined>(undefined);

/** The items one by one, with pauses in which the progress is drawn. */
async function* withProgress<T>(items: readonly T[]): AsyncGenerator<[number, T]> {
  let pausedAt = performance.now();
  for (const [done, item] of items.entries()) {
    if (performance.now() - pausedAt > SLICE_MS) {
      transfer.set({ done, total: items.length });
      await new Promise((resolve) => setTimeout(resolve));
      pausedAt = performance.now();
    }
    yield [done, item];
  }
}

/** The whole history, unless it cannot be read. What is unsound goes under `setAside`, so that the file always imports. */
export async function exportHistory(): Promise<Blob | undefined> {
  transfer.set({ done: 0, total: 0 });
  try {
    const results = await readResults();
    const [replays, marks, setAside] = await Promise.all([readReplays(), readMarks(), readSetAside()]);
    const games: HistoryEntry[] = [];
    for await (const [, result] of withProgress(results)) {
      const stored = replays.get(result.id);
      const replay = typeof stored === 'string' && soundReplay(result, stored) ? stored : undefined;
      if (stored !== replay) setAside.push({ id: result.id, replay: stored });
      games.push({ result: { ...result, hasReplay: replay !== undefined }, replay });
    }
    transfer.set(undefined);
    return new Blob(writeHistoryFile({ games, boards: [...marks] }, setAside), { type: 'application/json' });
  } catch {
    transfer.set({ failure: 'export' });
    return undefined;
  }
}

/** Adds the games of a file that are not here yet. If any of it is wrong, nothing is added. */
export async function importHistory(blob: Blob): Promise<void> {
  transfer.set({ done: 0, total: 0 });
  transfer.set(await tryImporting(blob));
}

async function tryImporting(blob: Blob): Promise<Transfer> {
  if (blob.size > MOST_HISTORY_SIZE) return { failure: 'tooLarge' };
  const file = readHistoryFile(await blob.text().catch(() => ''));
  if ('failure' in file) return file;

  // The first release's exports have no marks, but their replays tell which boards were played.
  const boards = [...file.boards];
  for await (const [i, { result, replay: text }] of withProgress(file.games)) {
    if (text === undefined) continue;
    const replay = soundReplay(result, text);
    if (!replay) return { failure: 'damaged', game: i + 1 };
    if (result.origin !== 'dealt') boards.push(...marksOfSeen(fingerprint(replay.layout)));
  }

  try {
    const added = await addHistory({ games: file.games, boards });
    announceChange('history');
    announceChange('games');
    askToPersist();
    return { added, known: file.games.length - added };
  } catch {
    return { failure: 'storage' };
  }
}
