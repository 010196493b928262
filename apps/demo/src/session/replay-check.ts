// Playing one long replay back can take seconds, so a worker does it.
import type { HistoryEntry } from '../model/result.ts';

const GAMES_AT_A_TIME = 100;

/**
 * Each game with the fingerprint of its replay's board, or with none if it has no sound replay.
 * Throws if the worker cannot be fetched.
 */
export async function* checkReplays(
  games: readonly HistoryEntry[],
  onProgress: (done: number) => void,
): AsyncGenerator<HistoryEntry & { board?: string; index: number }> {
  const worker = new Worker(new URL('./replay-check.worker.ts', import.meta.url), { type: 'module' });
  try {
    for (let done = 0; done < games.length; done += GAMES_AT_A_TIME) {
      onProgress(done);
      const batch = games.slice(done, done + GAMES_AT_A_TIME);
      const boards = await new Promise<(string | undefined)[]>((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = reject;
        worker.postMessage(batch);
      });
      yield* batch.map((game, i) => ({ ...game, board: boards[i], index: done + i }));
    }
  } finally {
    worker.terminate();
  }
}
