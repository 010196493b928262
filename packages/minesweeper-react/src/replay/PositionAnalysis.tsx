import type { Position } from 'minesweeper-core/solver';
import {
  forwardRef,
  useEffect,
  useMemo,
  useRef,
  useState,
  type ForwardedRef,
  type HTMLAttributes,
  type ReactElement,
} from 'react';
import { scrollToCell } from '../board/geometry.ts';
import { highlightsOf } from '../board/highlights.ts';
import { turnIf } from '../board/turn.ts';
import { describeFailure, describeHint, locateHint } from '../locales/hints.ts';
import { usePart } from '../parts/appearance.tsx';
import { Board } from '../board/Board.tsx';
import { Frame } from '../parts/Frame.tsx';
import type { AppearanceProps } from '../parts/props.ts';
import { useSame } from '../react/same.ts';
import { hintOf, risksOf } from './analysis.ts';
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
  const { dom } = usePart('replay', props);
  const labels = useLabels(props);
  const position = useSame(given, 2);
  const { rows } = position;
  const { result: risks, error: risksError } = useWork(position, risksOf);
  const { result: hint, error: hintError } = useWork(position, hintOf);
  const highlights = useMemo(() => (hint ? highlightsOf(hint) : []), [hint]);

  const [isTurned, setIsTurned] = useState(false);
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (highlights.length > 0 && grid.current) scrollToCell(grid.current, highlights[0]);
  }, [highlights]);

  const withoutHint = hintError ? describeFailure('hint', hintError, labels) : labels.working;
  const sentences = new Set([
    hint ? describeHint(hint, position, labels) : withoutHint,
    locateHint(
      highlights.map((cell) => turnIf(isTurned, cell)),
      labels,
    ),
    risksError ? describeFailure('probabilities', risksError, labels) : '',
  ]);
  return (
    <Styled {...props}>
      <div {...dom} ref={ref}>
        <Frame>
          <Board
            ref={grid}
            rows={rows}
            readOnly
            onTurnChange={setIsTurned}
            highlights={highlights}
            help={{ risks, working: false }}
          />
        </Frame>
        <Frame className="ms-panel" role="status" aria-label={labels.hint}>
          {[...sentences].map((sentence) => sentence && <p key={sentence}>{sentence}</p>)}
        </Frame>
      </div>
    </Styled>
  );
});
