import type { Steps } from 'minesweeper-core/solver';

/** How a caller follows and stops long work. */
export interface WorkControl {
  signal: AbortSignal;
  /** Called now and then with a number from 0 to 1, by work that can tell. */
  onProgress?: (progress: number) => void;
}

const SLICE_MS = 8;

/** Runs steps to their end, and lets its thread do other things every few milliseconds. */
export async function runInSlices<T>(steps: Steps<T>, { signal, onProgress }: WorkControl): Promise<T> {
  for (;;) {
    signal.throwIfAborted();
    const end = performance.now() + SLICE_MS;
    let progress: number | undefined;
    do {
      const step = steps.next();
      if (step.done) return step.value;
      progress = step.value ?? progress;
    } while (performance.now() < end);
    if (progress !== undefined) onProgress?.(progress);
    await nextTask();
  }
}

/** Unlike a timer, a message is neither delayed by 4 ms nor throttled in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}
