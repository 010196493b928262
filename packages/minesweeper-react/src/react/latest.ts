import { useEffect, useInsertionEffect, useLayoutEffect, useRef } from 'react';

/** The value of the last committed render, for listeners and effects that outlive a render. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return latest;
}

/** An effect that runs before paint. React 18 warns of layout effects on a server, where none runs. */
export const useBeforePaint: typeof useEffect = typeof window === 'undefined' ? useEffect : useLayoutEffect;
