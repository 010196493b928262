import { forwardRef, type ForwardedRef, type ReactElement } from 'react';
import { usePart } from '../parts/appearance.tsx';
import { cellArt, numberArt } from '../parts/art.tsx';
import type { CellProps } from '../parts/props.ts';

/** One cell. Children take the place of its number or picture. */
export const Cell = forwardRef(function Cell(
  { state = 'covered', count = 0, pressed = false, x, y, children, ...props }: CellProps,
  ref: ForwardedRef<HTMLDivElement>,
): ReactElement {
  const { dom, labels, styles, theme } = usePart('ms-cell', props);
  const shows = labels.shows(state, count);
  const number = state === 'open' ? count : undefined;
  const digit = theme === 'classic' && (number || pressed) ? numberArt[number ?? 0] : number || undefined;
  return (
    <>
      {styles}
      <div
        role="gridcell"
        aria-label={x === undefined || y === undefined ? shows : labels.cell(shows, y + 1, x + 1)}
        aria-colindex={x === undefined ? undefined : x + 1}
        data-x={x}
        data-y={y}
        data-state={state}
        data-count={number}
        data-pressed={pressed ? '' : undefined}
        {...dom}
        ref={ref}
      >
        {children ?? cellArt[state] ?? digit}
      </div>
    </>
  );
});
