import type { GameState } from 'minesweeper-core';
import type { Ending, GradedMove, Playback } from 'minesweeper-core/replay';
import { forwardRef, useMemo, useState, type ForwardedRef, type ReactElement } from 'react';
import { highlightsOf, type CellPropsAt } from '../board/highlights.ts';
import { turnIf } from '../board/turn.ts';
import { describeFailure, describeHint } from '../locales/hints.ts';
import type { Labels } from '../locales/labels.ts';
import { percentage } from '../locales/percent.ts';
import { usePart } from '../parts/appearance.tsx';
import { Frame } from '../parts/Frame.tsx';
import { reviewOf, risksOf } from './analysis.ts';
import { Button } from '../parts/Button.tsx';
import { Controls } from './Controls.tsx';
import type { ReplayPlayerProps } from './ReplayPlayer.tsx';
import { RiskChart } from './RiskChart.tsx';
import { ReplayBoard } from './ReplayBoard.tsx';
import { Statistics } from './Statistics.tsx';
import { Styled, useLabels } from './styled.tsx';
import { usePlayer } from './usePlayer.ts';
import { useWork } from '../help/useWork.ts';

/** The props of `<GameReview>`. */
export interface GameReviewProps extends ReplayPlayerProps {
  /** Adds "Play from here", and gets the game at that moment: assisted, and paused if it has started. */
  onPlayFrom?: (state: GameState) => void;
}

/** A lost game opens just before its fatal move, and any other at its end. */
function decisiveMove(playback: Playback): number {
  return playback.moveTimes.length - Number(playback.frameAt(playback.endMs).view.status === 'lost');
}

/** An ending or a move whose places are told by the rows and columns of the screen. */
function onScreen<Told extends Ending | GradedMove>(told: Told, isTurned: boolean): Told {
  if (!isTurned) return told;
  return {
    ...told,
    ...('x' in told && { x: told.y, y: told.x }),
    ...('safeCell' in told && told.safeCell && { safeCell: turnIf(true, told.safeCell) }),
  };
}

/** A replay with each move graded by what could be known when it was made. The review runs in a worker. */
export const GameReview = forwardRef(function GameReview(
  { replay, onPlayFrom, ...props }: GameReviewProps,
  ref: ForwardedRef<HTMLDivElement>,
): ReactElement {
  const { dom } = usePart('replay', props);
  const labels = useLabels(props);
  const player = usePlayer(replay, decisiveMove);
  const [showsRisks, setShowsRisks] = useState(false);
  const [isTurned, setIsTurned] = useState(false);
  const { view, move, stats } = player.frame;
  const isOver = view.status === 'won' || view.status === 'lost';

  const { result: review, progress, error } = useWork(replay, reviewOf);
  const risks = useWork(showsRisks && !isOver ? view : undefined, risksOf);
  const next = player.playing ? undefined : review?.moves.find((graded) => graded.move === move);

  const highlights = useMemo(() => next?.hint && highlightsOf(next.hint), [next]);
  // A pressed cell would look open, and the verdict is about what was known while it was covered.
  const cellProps = useMemo<CellPropsAt | undefined>(
    () =>
      next &&
      ((x, y) => ({ pressed: false, className: next.x === x && next.y === y ? 'ms-next' : undefined })),
    [next],
  );

  return (
    <Styled {...props}>
      <div {...dom} ref={ref}>
        <ReplayBoard
          player={player}
          highlights={highlights}
          risks={risks.result}
          cellProps={cellProps}
          onTurnChange={setIsTurned}
        >
          <Controls player={player} />
        </ReplayBoard>
        <Frame className="ms-panel" aria-label={labels.review}>
          {replay.player && <p>{labels.playedBy(replay.player)}</p>}
          <p role="status" className="ms-summary">
            {review
              ? labels.ending(onScreen(review.ending, isTurned))
              : error
                ? labels.reviewFailed
                : labels.reviewing}
          </p>
          {!review && !error && <progress aria-label={labels.reviewing} value={progress} />}
          {review && review.survival < 1 && <p>{labels.survival(percentage(review.survival))}</p>}
          {review && <RiskChart moves={review.moves} player={player} />}
          <div className="ms-controls">
            <Button aria-pressed={showsRisks} onClick={() => setShowsRisks(!showsRisks)}>
              {labels.showProbabilities}
            </Button>
            {onPlayFrom && (
              <Button disabled={isOver} onClick={() => onPlayFrom(player.playback.gameBefore(move))}>
                {labels.playFromHere}
              </Button>
            )}
          </div>
          <div role="status" className="ms-verdict">
            {next && <Verdict move={onScreen(next, isTurned)} rows={view.rows} labels={labels} />}
            {risks.error && <p>{describeFailure('probabilities', risks.error, labels)}</p>}
          </div>
          <Statistics stats={stats} />
        </Frame>
      </div>
    </Styled>
  );
});

/** What the next move is, and what could be known about it. */
function Verdict({
  move,
  rows,
  labels,
}: {
  move: GradedMove;
  rows: readonly string[];
  labels: Labels;
}): ReactElement {
  const { grade, risk, lowestRisk, safeCell, hint } = move;
  const place = labels.move(move.move + 1, move.type, move.y + 1, move.x + 1);
  const risks =
    risk && lowestRisk !== undefined ? labels.risks(percentage(risk), percentage(lowestRisk)) : '';
  const reason = hint ? describeHint(hint, { rows }, labels) : '';
  // Each text is the one child of its element: React cannot update one among others once a browser has translated it.
  return (
    <>
      <p>
        <strong>{labels.grade(grade)}</strong>
        <span>{` ${place} ${risks}`}</span>
      </p>
      {safeCell && <p>{`${labels.wasSafe(safeCell.y + 1, safeCell.x + 1)} ${reason}`}</p>}
    </>
  );
}
