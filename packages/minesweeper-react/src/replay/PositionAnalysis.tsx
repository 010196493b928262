import type { Position } from 'minesweeper-core/solver';
import {
  forwardRef,
  useEffect,
  useMemo,
  useRef,
  type ForwardedRef,
  type HTMLAttributes,
  type ReactElement,
} from 'react';
import { adviceOnCells, explainHint, locateHint, mainCellOf } from '../help/advice.ts';
import { scrollToCell } from '../help/Note.tsx';
import { usePart } from '../parts/appearance.tsx';
import { Board } from '../board/Board.tsx';
import { Frame } from '../parts/Frame.tsx';
import type { AppearanceProps } from '../parts/props.ts';
import { useSame } from '../react/same.ts';
import { explainFailure, hintOf, risksOf } from './analysis.ts';
import { Styled, useLabels } from './styled.tsx';
import { useWork } from '../help/useWork.ts';

/** The props of `<PositionAnalysis>`. */
export interface PositionAnalysisProps extends AppearanceProps, HTMLAttributes<HTMLDivElement> {
  /** A view, or a position from a file. */
  position: Position;
}

/** A position with each covered cell's risk, and the easiest deduction there is. */
export const PositionAnalysis = forwardRef(function PositionAnalysis(
  { position: given, ...props }: PositionAnalysisProps,
  ref: ForwardedRef<HTMLDivElement>,
): ReactElement {
  const { dom } = usePart('ms-replay', props);
  const labels = useLabels(props);
  const position = useSame(given, 2);
  const { rows } = position;
  const { result: risks, error: risksError } = useWork(risksOf, position);
  const { result: hint, error: hintError } = useWork(hintOf, position);
  const cellProps = useMemo(() => adviceOnCells({ rows, hint, risks }), [rows, hint, risks]);

  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const about = hint && mainCellOf(hint);
    if (about && grid.current) scrollToCell(grid.current, about);
  }, [hint]);

  const sentences = new Set([
    hint
      ? explainHint(hint, rows, labels)
      : hintError
        ? explainFailure('hint', hintError, labels)
        : labels.working,
    hint ? locateHint(hint, labels) : '',
    risksError ? explainFailure('probabilities', risksError, labels) : '',
  ]);
  return (
    <Styled {...props}>
      <div {...dom} ref={ref}>
        <Frame>
          <Board ref={grid} rows={rows} readOnly cellProps={cellProps} />
        </Frame>
        <Frame className="ms-panel" role="status" aria-label={labels.hint}>
          {[...sentences].map((sentence) => sentence && <p key={sentence}>{sentence}</p>)}
        </Frame>
      </div>
    </Styled>
  );
});
