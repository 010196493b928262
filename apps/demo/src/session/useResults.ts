import { useEffect, useState } from 'react';
import { useStore } from '../state/store.ts';
import { database } from '../storage/database.ts';
import { historyChanges, readResults, type Result } from '../storage/results.ts';

/** The stored history: nothing while it loads, and `null` if storage is blocked. */
export function useResults(): { results: Result[]; setAside: number } | null | undefined {
  const changes = useStore(historyChanges);
  const [history, setHistory] = useState<ReturnType<typeof useResults>>();

  useEffect(() => {
    let isCurrent = true;
    readResults()
      .then(async (results) => ({ results, setAside: await (await database()).count('setAside') }))
      .then(
        (read) => isCurrent && setHistory(read),
        () => isCurrent && setHistory(null),
      );
    return () => void (isCurrent = false);
  }, [changes]);

  return history;
}
