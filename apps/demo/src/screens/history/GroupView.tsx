import { useMemo, useState, type ReactElement } from 'react';
import { openScreen } from '../../session/navigation.ts';
import { useLanguage, useWords } from '../../i18n/language.ts';
import { ProgressChart } from './ProgressChart.tsx';
import { readReplay, type Result } from '../../storage/results.ts';
import { summarize } from '../../model/records.ts';

const PAGE = 20;

/** The figures and the games of one level and set of rules. */
export function GroupView({ results }: { results: readonly Result[] }): ReactElement {
  const words = useWords();
  const language = useLanguage();
  const [shown, setShown] = useState(PAGE);
  const [unreadable, setUnreadable] = useState<string>();
  const { games, assisted, wins, best, streak, bestStreak } = useMemo(() => summarize(results), [results]);
  const day = new Intl.DateTimeFormat(language, { dateStyle: 'medium' });
  const moment = new Intl.DateTimeFormat(language, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
  const figures = [
    [words.played, games.toLocaleString(language)],
    [words.winRate, games > 0 ? `${Math.round((100 * wins.length) / games)}%` : '–'],
    [words.streak, streak],
    [words.bestStreak, bestStreak],
  ];

  function review(id: string): void {
    readReplay(id).then(
      (replay) => openScreen({ name: 'review', replay }),
      () => setUnreadable(id),
    );
  }

  return (
    <>
      <dl className="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {assisted > 0 && <p className="quiet">{words.unassistedOnly(assisted)}</p>}
      <div className="records">
        <section>
          <h3>{words.bestTimes}</h3>
          {best.length === 0 && <p className="quiet">{words.noWins}</p>}
          <ol>
            {best.map(({ id, timeMs, endedAt }) => (
              <li key={id}>
                <strong>{words.seconds(timeMs)}</strong> <span className="quiet">{day.format(endedAt)}</span>
              </li>
            ))}
          </ol>
        </section>
        {wins.length > 0 && (
          <section>
            <h3>{words.progress}</h3>
            <ProgressChart wins={wins} />
          </section>
        )}
      </div>
      <table className="games">
        <caption>{words.recent}</caption>
        <thead>
          <tr>
            {Object.values(words.columns).map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
            <th scope="col">{words.replay}</th>
          </tr>
        </thead>
        <tbody>
          {results
            .slice(-shown)
            .toReversed()
            .map((result) => (
              <tr key={result.id}>
                <td>{moment.format(result.endedAt)}</td>
                <td>
                  {words.outcomes[result.won ? 'won' : 'lost']}{' '}
                  {result.assisted && <span className="tag">{words.assisted}</span>}
                </td>
                <td>{words.seconds(result.timeMs)}</td>
                <td>{result.bbbvPerSecond?.toFixed(2) ?? '–'}</td>
                <td>
                  {result.hasReplay ? <button onClick={() => review(result.id)}>{words.review}</button> : '–'}
                  {unreadable === result.id && (
                    <p role="alert" className="problem">
                      {words.replayUnreadable}
                    </p>
                  )}
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      {shown < results.length && <button onClick={() => setShown(shown + 5 * PAGE)}>{words.more}</button>}
    </>
  );
}
