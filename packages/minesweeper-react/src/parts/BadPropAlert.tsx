import type { MinesweeperError } from 'minesweeper-core';
import type { ReactElement, Ref } from 'react';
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
