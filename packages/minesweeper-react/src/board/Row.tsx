import { memo, type ComponentType, type ReactElement } from 'react';
import { partAttributes, useAppearance } from '../parts/appearance.tsx';
import type { CellProps } from '../parts/props.ts';
import { stateOf } from './cell-state.ts';
import type { Decorate } from './highlights.ts';
import { indicesOf, withGaps } from './viewport/gaps.tsx';

/** All are primitives or stable, so that a row renders only when it changes. */
interface RowProps {
  cells: string;
  y: number;
  /** The mounted columns: from this one, up to but not including `to`. */
  from: number;
  to: number;
  /** Whether a gap stands for the cells after the mounted ones. */
  hasGaps: boolean;
  /** The column of the tab stop, if this row has it. */
  focusX?: number;
  /** The column under a press that reaches this row, and how far the press reaches to each side. */
  pressX?: number;
  pressReach: number;
  decorate?: Decorate;
  /** A memoised cell. */
  Cell: ComponentType<CellProps>;
}

/** One row of a board. */
export const Row = memo(function Row(props: RowProps): ReactElement {
  const { cells, y, hasGaps, focusX, pressX, pressReach, decorate, Cell } = props;
  const { classNames } = useAppearance();

  function renderCell(x: number): ReactElement {
    const state = stateOf(cells[x]);
    const isUnderPress = pressX !== undefined && Math.abs(x - pressX) <= pressReach;
    return (
      <Cell
        key={x}
        x={x}
        y={y}
        state={state}
        count={state === 'open' ? Number(cells[x]) : undefined}
        pressed={isUnderPress && (state === 'covered' || state === 'question')}
        tabIndex={x === focusX ? 0 : -1}
        {...decorate?.(x, y, cells[x])}
      />
    );
  }

  return (
    <div role="row" aria-rowindex={y + 1} {...partAttributes('row', classNames)}>
      {withGaps(indicesOf(props, focusX), hasGaps ? cells.length : 0, 'width', renderCell)}
    </div>
  );
});
