import { useEffect, useState } from 'react';
import type { Control } from '../worker/slices.ts';

/** Where long work stands. */
export interface Work<Result> {
  result?: Result;
  progress?: number;
  error?: unknown;
}

/** Runs long work on an input, and cancels it when the input changes. `run` must keep its identity. */
export function useWork<Input, Result>(
  run: (input: Input, control: Control) => Promise<Result>,
  input: Input | undefined,
): Work<Result> {
  const [work, setWork] = useState<Work<Result> & { input: Input }>();

  useEffect(() => {
    if (input === undefined) return undefined;
    const running = new AbortController();
    const { signal } = running;
    const report = (news: Work<Result>): void => {
      if (!signal.aborted) setWork({ input, ...news });
    };
    run(input, { signal, onProgress: (progress) => report({ progress }) }).then(
      (result) => report({ result }),
      (error) => report({ error }),
    );
    return () => running.abort();
  }, [run, input]);

  return work && work.input === input ? work : {};
}
