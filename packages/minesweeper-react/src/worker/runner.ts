import { MinesweeperError } from 'minesweeper-core';
import type { CallTypes, WorkerRequest, WorkerResponse, Tasks } from './serve.ts';
import { runInSlices, type WorkControl } from './slices.ts';

/** Runs a task without holding up the page. It rejects with the task's error, or when it is cancelled. */
export type Runner<Calls extends CallTypes> = <Name extends keyof Calls & string>(
  task: Name,
  input: Calls[Name]['input'],
  control: WorkControl,
) => Promise<Calls[Name]['result']>;

/**
 * Runs tasks in one worker, which starts with the first of them. Where no worker starts, as under a strict
 * Content-Security-Policy, the same tasks are loaded here and run in slices.
 */
export function createRunner<Calls extends CallTypes>(
  TaskWorker: new () => Worker,
  loadTasks: () => Promise<Tasks<Calls>>,
): Runner<Calls> {
  /** `null` once it is known that there can be none. */
  let worker: Worker | null | undefined;
  let lastId = 0;

  function start(): Worker | null {
    try {
      const started = new TaskWorker();
      started.addEventListener('error', () => (worker = null));
      return started;
    } catch {
      return null;
    }
  }

  return async (task, input, control) => {
    control.signal.throwIfAborted();
    if (worker === undefined) worker = start();
    const done = worker && (await ask(worker, { id: ++lastId, task, input }, control));
    return done ? done.result : runInSlices((await loadTasks())[task](input), control);
  };
}

/** The result of a request, or nothing if the worker itself failed. */
function ask(
  worker: Worker,
  request: WorkerRequest,
  { signal, onProgress }: WorkControl,
): Promise<{ result: unknown } | undefined> {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  return new Promise<{ result: unknown } | undefined>((resolve, reject) => {
    function onResponse({ data }: MessageEvent<WorkerResponse>): void {
      if (data.id !== request.id) return;
      if ('progress' in data) onProgress?.(data.progress);
      else if ('result' in data) resolve(data);
      else reject(data.code ? new MinesweeperError(data.code, data.message) : new Error(data.message));
    }

    function cancel(): void {
      worker.postMessage({ id: request.id } satisfies WorkerRequest);
      reject(signal.reason);
    }

    worker.addEventListener('message', onResponse, options);
    worker.addEventListener('error', () => resolve(undefined), options);
    signal.addEventListener('abort', cancel, options);
    worker.postMessage(request);
  }).finally(() => listening.abort());
}
