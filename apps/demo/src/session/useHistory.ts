import { useEffect, useState } from 'react';
import type { Result } from '../model/result.ts';
import { useStore } from '../state/store.ts';
import { isPersistent } from '../storage/persistence.ts';
import { countSetAside, readResults } from '../storage/history.ts';
import { changes } from './changes.ts';

export interface History {
  results: Result[];
  /** How many records could not be read. */
  setAside: number;
  /** Whether the browser has promised to keep it. */
  isPersistent: boolean;
}

async function readHistory(): Promise<History> {
  return {
    results: await readResults(),
    setAside: await countSetAside(),
    isPersistent: await isPersistent(),
  };
}

/** The stored history, as every tab changes it: nothing while it loads, and `null` if storage is blocked. */
export function useHistory(): History | null | undefined {
  const version = useStore(changes.history);
  const [history, setHistory] = useState<History | null>();

  useEffect(() => {
    let isCurrent = true;
    void readHistory()
      .catch(() => null)
      .then((read) => isCurrent && setHistory(read));
    return () => void (isCurrent = false);
  }, [version]);

  return history;
}
