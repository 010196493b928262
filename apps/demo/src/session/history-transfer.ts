// Export and import of the history.
import { decodeText } from 'minesweeper-core/replay';
import { marksOfSeen } from '../model/boards.ts';
import {
  MOST_HISTORY_SIZE,
  readHistoryFile,
  writeHistoryFile,
  type HistoryFile,
  type Refusal,
} from '../model/history-file.ts';
import type { HistoryEntry } from '../model/result.ts';
import { reportFailedLoad } from '../state/notices.ts';
import { createStore } from '../state/store.ts';
import { readMarks } from '../storage/board-marks.ts';
import { askToPersist } from '../storage/persistence.ts';
import { addHistory, readReplays, readResults, readSetAside } from '../storage/history.ts';
import { announceChange } from './changes.ts';
import { readAllSolves, storeSolves } from './progress.ts';
import { checkReplays } from './replay-check.ts';

export type Transfer =
  | { done: number; total: number }
  | { added: number; known: number; solves: number }
  | Refusal
  | { failure: 'tooLarge' | 'storage' | 'progressStorage' | 'export' };

/** How the last export or import stands. */
export const transfer = createStore<Transfer | undefined>(undefined);

function checkWithProgress(games: readonly HistoryEntry[]): ReturnType<typeof checkReplays> {
  return checkReplays(games, (done) => transfer.set({ done, total: games.length }));
}

/** Runs an export or an import, which returns how it went. It throws only if its worker cannot be fetched. */
async function run(work: () => Promise<Transfer | undefined>): Promise<void> {
  transfer.set({ done: 0, total: 0 });
  try {
    transfer.set(await work());
  } catch {
    transfer.set(undefined);
    reportFailedLoad();
  }
}

/** Hands over the whole history. What is unsound goes under `setAside`, so that the file always imports. */
export function exportHistory(onFile: (file: Blob) => void): Promise<void> {
  return run(async () => {
    const stored = await readStored().catch(() => undefined);
    if (!stored) return { failure: 'export' };
    const { boards, solves, setAside } = stored;
    const games: HistoryEntry[] = [];
    for await (const { result, replay, board } of checkWithProgress(stored.games)) {
      if (replay !== undefined && !board) setAside.push({ id: result.id, replay });
      games.push({ result: { ...result, hasReplay: Boolean(board) }, replay: board && replay });
    }
    onFile(new Blob(writeHistoryFile({ games, boards, solves }, setAside), { type: 'application/json' }));
    return undefined;
  });
}

async function readStored(): Promise<HistoryFile & { setAside: unknown[] }> {
  const results = await readResults();
  const [replays, marks, setAside] = await Promise.all([readReplays(), readMarks(), readSetAside()]);
  const games = results.map((result) => {
    const replay = replays.get(result.id);
    return { result, replay: typeof replay === 'string' ? replay : JSON.stringify(replay) };
  });
  const progress = await readAllSolves();
  return {
    games,
    boards: [...marks],
    solves: progress.solves,
    setAside: [...setAside, ...progress.setAside],
  };
}

/** The text of a file, which an editor may have saved again as UTF-16. */
export async function textOf(blob: Blob): Promise<string> {
  return decodeText(new Uint8Array(await blob.arrayBuffer()));
}

/** Adds the games and the solves of a file that are not here yet. If any of it is wrong, nothing is added. */
export function importHistory(blob: Blob): Promise<void> {
  return run(async () => {
    if (blob.size > MOST_HISTORY_SIZE) return { failure: 'tooLarge' };
    const file = readHistoryFile(await textOf(blob).catch(() => ''));
    if ('failure' in file) return file;

    // The first release's exports have no marks, but their replays tell which boards were played.
    const boards = [...file.boards];
    for await (const { result, board, index } of checkWithProgress(file.games)) {
      if (result.hasReplay && !board) return { failure: 'damaged', game: index + 1 };
      if (board && result.origin !== 'dealt') boards.push(...marksOfSeen(board));
    }
    return store({ ...file, boards }).catch((): Transfer => ({ failure: 'storage' }));
  });
}

async function store(file: HistoryFile): Promise<Transfer> {
  const added = await addHistory(file);
  const solves = await storeSolves(file.solves).catch(() => undefined);
  announceChange('history');
  announceChange('games');
  askToPersist();
  if (solves === undefined) return { failure: 'progressStorage' };
  return { added, known: file.games.length - added, solves };
}
