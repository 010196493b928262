import type { ReactElement } from 'react';
import { useTouchFeatures } from './useTouchFeatures.ts';
import type { ZoomProps } from './zoom/Zoom.tsx';

/** Loads a board's zoom. Until it is here, the board scrolls as any other does. */
export function LazyZoom(props: ZoomProps): ReactElement | undefined {
  const loaded = useTouchFeatures(true);
  return loaded && <loaded.Zoom {...props} />;
}
