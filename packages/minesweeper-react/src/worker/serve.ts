// The worker's side, and the messages that the two sides exchange.
import { MinesweeperError, type ErrorCode } from 'minesweeper-core';
import type { Steps } from 'minesweeper-core/solver';
import { runInSlices } from './slices.ts';

/** Long work by name. `Calls` gives each task's input and result. */
export type Tasks<Calls extends CallTypes> = {
  [Name in keyof Calls]: (input: Calls[Name]['input']) => Steps<Calls[Name]['result']>;
};

export type CallTypes = Record<string, { input: unknown; result: unknown }>;

/** Starts a job or, without a task, cancels it. */
export interface WorkerRequest {
  id: number;
  task?: string;
  input?: unknown;
}

export type WorkerResponse = { id: number } & (
  { progress: number } | { result: unknown } | { message: string; code?: ErrorCode }
);

/** Answers the requests that come to this worker. Jobs take turns, so a long one holds up no other. */
export function serve<Calls extends CallTypes>(tasks: Tasks<Calls>): void {
  const jobs = new Map<number, AbortController>();
  const respond = (message: WorkerResponse): void => self.postMessage(message);

  async function run({ id, task, input }: WorkerRequest): Promise<void> {
    if (task === undefined) return jobs.get(id)?.abort();
    const job = new AbortController();
    jobs.set(id, job);
    try {
      const onProgress = (progress: number): void => respond({ id, progress });
      respond({ id, result: await runInSlices(tasks[task](input), { signal: job.signal, onProgress }) });
    } catch (error) {
      respond(
        error instanceof MinesweeperError
          ? { id, message: error.message, code: error.code }
          : { id, message: String(error) },
      );
    }
    jobs.delete(id);
  }

  self.addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => void run(data));
}
