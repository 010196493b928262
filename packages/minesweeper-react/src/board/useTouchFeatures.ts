import { useLazy } from '../react/useLazy.ts';

type TouchFeatures = typeof import('./touch-features.ts');

const load = (): Promise<TouchFeatures> => import('./touch-features.ts');

/** The zoom, the feedback and `chordToFlag`, once they are needed and have come. If they cannot be fetched, a game goes without. */
export function useTouchFeatures(isNeeded = false): TouchFeatures | undefined {
  const loaded = useLazy(load, isNeeded);
  return loaded === 'failed' ? undefined : loaded;
}
