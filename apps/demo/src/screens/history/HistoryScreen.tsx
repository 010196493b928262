import { useMemo, useState, type ReactElement } from 'react';
import { download } from '../../ui/download.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { today } from '../../model/daily.ts';
import { levelOf } from '../../model/levels.ts';
import type { Words } from '../../i18n/en.ts';
import { useWords } from '../../i18n/language.ts';
import { GroupView } from './GroupView.tsx';
import { MOST_REPLAY_CELLS, MOST_REPLAY_LENGTH, type Result } from '../../storage/results.ts';
import { groupResults } from '../../model/records.ts';
import { exportHistory, importHistory } from '../../session/history-file.ts';
import { useResults } from '../../session/useResults.ts';

function describeGroup({ size, origin, dealing, winByFlags }: Result, words: Words): string {
  const level = levelOf(size);
  const parts = [
    origin !== 'daily' && (level ? words.levels[level] : words.size(size.width, size.height, size.mines)),
    origin !== 'dealt' && words.origins[origin],
    dealing && (dealing === 'noGuess' ? words.noGuessRule : words.firstClickRules[dealing]),
    winByFlags && words.winByFlagsRule,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function HistoryScreen(): ReactElement {
  const words = useWords();
  const history = useResults();
  const groups = useMemo(() => groupResults(history?.results ?? []), [history]);
  const [picked, setPicked] = useState<string>();
  const [news, setNews] = useState('');
  if (!history) return <p role="status">{history === null ? words.historyUnavailable : words.loading}</p>;

  const key = picked ?? [...groups.keys()][0];
  const results = groups.get(key);

  async function exportFile(): Promise<void> {
    setNews(words.loading);
    try {
      download(await exportHistory(), `minesweeper-history-${today()}.json`);
      setNews('');
    } catch {
      setNews(words.historyUnavailable);
    }
  }

  async function importFile(file: File): Promise<void> {
    setNews(words.loading);
    const outcome = await importHistory(file);
    setNews(
      'failure' in outcome
        ? words.importFailed[outcome.failure](outcome.game)
        : words.imported(outcome.added, outcome.known),
    );
  }

  return (
    <div className="history">
      <div className="row">
        {results && (
          <select aria-label={words.group} value={key} onChange={(event) => setPicked(event.target.value)}>
            {[...groups].map(([value, [first]]) => (
              <option key={value} value={value}>
                {describeGroup(first, words)}
              </option>
            ))}
          </select>
        )}
        <button disabled={!results && history.setAside === 0} onClick={exportFile}>
          {words.export}
        </button>
        <FileButton onFile={importFile}>{words.import}</FileButton>
      </div>
      <p role="status">{news}</p>
      {results ? <GroupView key={key} results={results} /> : <p>{words.historyEmpty}</p>}
      <p className="quiet">
        {history.setAside > 0 && words.setAside(history.setAside)}{' '}
        {words.replayLimit(MOST_REPLAY_CELLS, MOST_REPLAY_LENGTH / 1000)}
      </p>
    </div>
  );
}
