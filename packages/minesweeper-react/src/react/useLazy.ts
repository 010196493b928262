import { useEffect, useState } from 'react';

/** A module, once it has been needed and has come. `React.lazy` would throw to the host if it cannot be fetched. */
export function useLazy<Module>(
  load: () => Promise<Module>,
  isNeeded: boolean,
): Module | 'failed' | undefined {
  const [loaded, setLoaded] = useState<Module | 'failed'>();
  useEffect(() => {
    if (isNeeded) load().then(setLoaded, () => setLoaded('failed'));
  }, [load, isNeeded]);
  return loaded;
}
