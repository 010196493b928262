import type { MinesweeperError } from 'minesweeper-core';
import { useEffect, useRef, type ReactElement, type Ref } from 'react';
import { findBadAppearance } from './bad-props.ts';
import { Frame, type FrameProps } from './Frame.tsx';

const PLAIN_LOOK = {
  theme: 'classic',
  colorScheme: undefined,
  fit: undefined,
  turn: undefined,
  zoom: undefined,
  icons: undefined,
  classNames: undefined,
  cssLayer: undefined,
} as const;

/** An error's message, in place of a component that has a bad prop. */
export function BadPropAlert({
  error,
  frameRef,
  ...frame
}: FrameProps & { error: MinesweeperError; frameRef: Ref<HTMLDivElement> }): ReactElement {
  return (
    <Frame {...frame} {...(findBadAppearance(frame) && PLAIN_LOOK)} ref={frameRef}>
      <div role="alert">{error.message}</div>
    </Frame>
  );
}

/** Reports an error once, however many renders find it. */
export function useErrorReport(
  error: MinesweeperError | undefined,
  onError: ((error: MinesweeperError) => void) | undefined,
): void {
  const reported = useRef<string>(undefined);
  useEffect(() => {
    if (error && error.message !== reported.current && typeof onError === 'function') onError(error);
    reported.current = error?.message;
  });
}
