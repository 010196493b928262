import { memo, type ComponentType, type ReactElement } from 'react';
import type { LabelsAtHand } from '../locales/labels.ts';
import { stateOf } from './cell-state.ts';
import { withGaps } from './viewport/gaps.tsx';
import type { CellProps, CellPropsAt } from '../parts/props.ts';

/** All are primitives or stable, so that a row renders only when it changes. */
interface RowProps {
  cells: string;
  y: number;
  /** The mounted columns: from this one, up to but not including `to`. */
  from: number;
  to: number;
  /** The column of the tab stop, if this row has it. */
  focusX?: number;
  /** The column under a press that reaches this row, and how far the press reaches to each side. */
  pressX?: number;
  pressReach: number;
  cellProps?: CellPropsAt;
  labels: LabelsAtHand;
  /** A memoised cell. */
  Cell: ComponentType<CellProps>;
}

/** One row of a board. */
export const Row = memo(function Row({
  cells,
  y,
  from,
  to,
  focusX,
  pressX,
  pressReach,
  cellProps,
  labels,
  Cell,
}: RowProps): ReactElement {
  return (
    <div role="row" className="ms-row" aria-rowindex={y + 1}>
      {withGaps({ from, to }, focusX, 'width', (x) => {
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
            {...cellProps?.(x, y, labels)}
          />
        );
      })}
    </div>
  );
});
