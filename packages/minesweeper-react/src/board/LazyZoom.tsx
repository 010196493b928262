import type { ReactElement } from 'react';
import { useLazy } from '../react/useLazy.ts';
import type { ZoomProps } from './zoom/Zoom.tsx';

const load = (): Promise<typeof import('./zoom/Zoom.tsx')> => import('./zoom/Zoom.tsx');

/** Loads a board's zoom. Until it is here, or if it cannot be fetched, the board scrolls as any other does. */
export function LazyZoom(props: ZoomProps): ReactElement | null {
  const loaded = useLazy(load, true);
  return loaded && loaded !== 'failed' ? <loaded.Zoom {...props} /> : null;
}
