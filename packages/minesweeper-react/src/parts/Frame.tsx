import type { GameStatus } from 'minesweeper-core';
import { forwardRef, type ForwardedRef, type HTMLAttributes, type ReactElement, type ReactNode } from 'react';
import { MinesweeperProvider, partAttributes, usePart } from './appearance.tsx';
import type { AppearanceProps, Style } from './props.ts';

/** The props of `<Frame>`. */
export interface FrameProps extends AppearanceProps, HTMLAttributes<HTMLDivElement> {
  /** Where the game stands, as `data-status`. */
  status?: GameStatus;
  /** The panel above the board: usually the counter, the face and the timer. */
  header?: ReactNode;
  /** What goes below the board, such as the flag switch. */
  footer?: ReactNode;
  /** It may set our CSS variables, such as `--ms-cell-size`. */
  style?: Style;
}

/** The case around a board. It never grows past its parent: the board scrolls, and the header stays in sight. */
export const Frame = forwardRef(function Frame(
  { status, header, footer, children, ...props }: FrameProps,
  ref: ForwardedRef<HTMLDivElement>,
): ReactElement {
  const { dom, labels, classNames } = usePart('frame', props);
  return (
    <MinesweeperProvider {...props}>
      <div role="group" aria-label={labels.game} lang={labels.lang} data-status={status} {...dom} ref={ref}>
        {header && <div {...partAttributes('header', classNames)}>{header}</div>}
        {children}
        {footer && <div {...partAttributes('footer', classNames)}>{footer}</div>}
      </div>
    </MinesweeperProvider>
  );
});
