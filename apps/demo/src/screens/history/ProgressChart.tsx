import type { ReactElement } from 'react';
import { useWords } from '../../i18n/language.ts';
import type { Result } from '../../storage/results.ts';

const MOST_WINS = 200;

/** The time of each of the latest wins, and a line for the best so far. */
export function ProgressChart({ wins }: { wins: readonly Result[] }): ReactElement {
  const words = useWords();
  const times = wins.slice(-MOST_WINS).map(({ timeMs }) => timeMs);
  const top = Math.max(Math.ceil(Math.max(...times) / 2000), 1) * 2;
  const x = (i: number): number => (times.length > 1 ? (100 * i) / (times.length - 1) : 50);
  const y = (ms: number): number => 100 - ms / 10 / top;
  const best = times.map((_, i) => `H${x(i)}V${y(Math.min(...times.slice(0, i + 1)))}`).join('');

  return (
    <svg
      className="chart"
      role="img"
      aria-label={words.progressChart(
        times.length,
        words.seconds(times[0]),
        words.seconds(Math.min(...times)),
      )}
    >
      {[top, top / 2, 0].map((seconds) => (
        <g key={seconds}>
          <line x2="100%" y1={`${y(seconds * 1000)}%`} y2={`${y(seconds * 1000)}%`} />
          <text x="-8" y={`${y(seconds * 1000)}%`}>
            {words.seconds(seconds * 1000).replace('.00', '')}
          </text>
        </g>
      ))}
      {times.map((ms, i) => (
        <circle key={i} cx={`${x(i)}%`} cy={`${y(ms)}%`} r="3" />
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path d={`M${x(0)} ${y(times[0])}${best}`} />
      </svg>
    </svg>
  );
}
