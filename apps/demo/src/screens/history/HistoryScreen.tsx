import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { describeMode, describeSize } from '../../i18n/describe.ts';
import { useLearnWords, type LearnWords } from '../../i18n/learn-words.ts';
import { useScreenWords, type ScreenWords } from '../../i18n/screen-words.ts';
import { dateAt } from '../../model/daily.ts';
import { MOST_HISTORY_SIZE } from '../../model/history-file.ts';
import { groupResults } from '../../model/records.ts';
import { MOST_REPLAY_CELLS, MOST_REPLAY_LENGTH, type Result } from '../../model/result.ts';
import { exportHistory, importHistory, transfer, type Transfer } from '../../session/history-transfer.ts';
import { useProgress } from '../../session/progress.ts';
import { useHistory } from '../../session/useHistory.ts';
import { useStore } from '../../state/store.ts';
import '../../styles/screens.css';
import { download } from '../../ui/download.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { PatternCosts } from '../learn/PatternCosts.tsx';
import { GroupView } from './GroupView.tsx';

function describeGroup(
  { size, origin, dealing, logic, guessing, winByFlags }: Result,
  words: ScreenWords,
): string {
  const parts = [
    origin !== 'daily' && describeSize(size, words),
    origin !== 'dealt' && words.origins[origin],
    guessing && words.modes[guessing],
    dealing === 'noGuess' ? describeMode(logic ?? dealing, words) : dealing && words.firstClickRules[dealing],
    winByFlags && words.winByFlagsRule,
  ];
  return parts.filter(Boolean).join(' · ');
}

function describeTransfer(news: Transfer, words: ScreenWords, learn: LearnWords): string {
  if ('total' in news) return words.loading;
  if ('added' in news) {
    const games = words.imported(news.added, news.known);
    return news.solves > 0 ? `${games} ${learn.importedSolves(news.solves)}` : games;
  }
  if ('game' in news) return words.importFailed[news.failure](news.game);
  if (news.failure === 'export') return words.historyUnavailable;
  if (news.failure === 'damagedProgress') return learn.solvesDamaged;
  if (news.failure === 'progressStorage') return learn.solvesNotStored;
  return words.importFailed[news.failure](MOST_HISTORY_SIZE / 1e6);
}

function exportFile(): Promise<void> {
  return exportHistory((file) => download(file, `minesweeper-history-${dateAt(Date.now())}.json`));
}

export function HistoryScreen(): ReactElement {
  const words = useScreenWords();
  const learnWords = useLearnWords();
  const history = useHistory();
  const learning = useProgress();
  const groups = useMemo(() => groupResults(history?.results ?? []), [history]);
  const [picked, setPicked] = useState<string>();
  const news = useStore(transfer);
  useEffect(() => () => transfer.set(undefined), []);
  if (!history) return <p role="status">{history === null ? words.historyUnavailable : words.loading}</p>;

  const key = picked ?? [...groups.keys()][0];
  const results = groups.get(key);
  const setAside = history.setAside + (learning?.setAside ?? 0);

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
        <button disabled={!results && !learning?.progress.size && setAside === 0} onClick={exportFile}>
          {words.export}
        </button>
        <FileButton onFile={importHistory}>{words.import}</FileButton>
      </div>
      {results && !history.isPersistent && <p className="quiet">{words.mayBeCleared}</p>}
      <p role="status">{news && describeTransfer(news, words, learnWords)}</p>
      {news && 'total' in news && news.total > 0 && (
        <label className="row quiet">
          <progress value={news.done} max={news.total} />
          {words.checking(news.done, news.total)}
        </label>
      )}
      {results ? (
        <GroupView key={key} results={results} allResults={history.results}>
          {history.results.some(({ won }) => !won) && <PatternCosts />}
        </GroupView>
      ) : (
        <p>{words.historyEmpty}</p>
      )}
      <p className="quiet">
        {setAside > 0 && words.setAside(setAside)}{' '}
        {words.replayLimit(MOST_REPLAY_CELLS, MOST_REPLAY_LENGTH / 1000)}
      </p>
    </div>
  );
}
