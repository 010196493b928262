import type { GameStats, RunningStats } from 'minesweeper-core/replay';
import { forwardRef, type ForwardedRef, type HTMLAttributes, type ReactElement } from 'react';
import type { Figure } from '../locales/replay.ts';
import { usePart } from '../parts/appearance.tsx';
import type { AppearanceProps } from '../parts/props.ts';
import { Styled, useLabels } from './styled.tsx';

/** The props of `<Statistics>`. */
export interface StatisticsProps extends AppearanceProps, HTMLAttributes<HTMLDListElement> {
  /** The figures, from `replayStats` or a playback's frame. ZiNi shows only with the former. */
  stats: RunningStats & Partial<GameStats>;
}

/** The main figures of a game, in the text colour around it. One that would divide by zero shows as a dash. */
export const Statistics = forwardRef(function Statistics(
  { stats, ...props }: StatisticsProps,
  ref: ForwardedRef<HTMLDListElement>,
): ReactElement {
  const { dom } = usePart('statistics', props);
  const labels = useLabels(props);
  const figures: [Figure, string | number | undefined][] = [
    ['time', labels.inSeconds((stats.timeMs / 1000).toFixed(2))],
    ['bbbv', stats.outcome === 'won' ? stats.bbbv : `${stats.solvedBbbv}/${stats.bbbv}`],
    ['bbbvPerSecond', stats.bbbvPerSecond?.toFixed(2)],
    ['clicks', stats.clicks],
    ['efficiency', stats.ioe === undefined ? undefined : `${Math.round(stats.ioe * 100)}%`],
    ['openings', stats.openings],
    ['islands', stats.islands],
  ];
  if (stats.zini !== undefined) figures.push(['zini', stats.zini]);

  return (
    <Styled {...props}>
      <dl lang={labels.lang} {...dom} ref={ref}>
        {figures.map(([figure, value]) => (
          <div key={figure} data-figure={figure}>
            <dt>{labels.figure(figure)}</dt>
            <dd>{value ?? '–'}</dd>
          </div>
        ))}
      </dl>
    </Styled>
  );
});
