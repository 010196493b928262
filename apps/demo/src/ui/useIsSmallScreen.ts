import { useStore } from '../state/store.ts';

/** A phone, a tablet or a small window. The stylesheets repeat this query. */
const query = matchMedia('(width < 680px), (height < 500px), (pointer: coarse)');

export const isSmallScreen = {
  get: (): boolean => query.matches,
  subscribe(listener: () => void): () => void {
    query.addEventListener('change', listener);
    return () => query.removeEventListener('change', listener);
  },
};

/** Whether the board should have the whole screen. */
export function useIsSmallScreen(): boolean {
  return useStore(isSmallScreen);
}
