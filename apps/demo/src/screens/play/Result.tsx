import { Statistics, type RecordedGame } from 'minesweeper-react/replay';
import type { ReactElement } from 'react';
import { useWords } from '../../i18n/language.ts';
import { outcome, reviewGame, type Outcome } from '../../session/results.ts';
import { useStore } from '../../state/store.ts';
import '../../styles/result.css';

/** The end of a game. It loads with the first one. */
export function Result({ game, id }: { game: RecordedGame; id: string }): ReactElement {
  const words = useWords();
  const last = useStore(outcome);
  const { stats, result, isBest }: Outcome = last?.id === id ? last : { id };
  const { status } = game.view;
  const assisted = result?.assisted ?? game.view.assisted;

  return (
    <section className="result" ref={bringIntoSight}>
      <div className="row">
        <h2>{status === 'won' ? words.won : words.lost}</h2>
        <p>{words.seconds(game.timerProps.timeMs ?? 0)}</p>
        <p role="status">{isBest && <span className="tag best">{words.newBest}</span>}</p>
        {assisted && <span className="tag">{words.assisted}</span>}
      </div>
      <div className="row">
        <button className="primary" onClick={() => game.newGame()}>
          {words.playAgain}
        </button>
        <button aria-haspopup="dialog" onClick={() => reviewGame(game.state)}>
          {words.review}
        </button>
        <button onClick={() => game.retry()}>{words.retry}</button>
      </div>
      {stats && <Statistics stats={stats} />}
    </section>
  );
}

/** On a page, a tall board leaves the result below the fold. */
function bringIntoSight(result: HTMLElement | null): void {
  const isHidden = (result?.querySelector('button')?.getBoundingClientRect().bottom ?? 0) > innerHeight;
  const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (isHidden) result?.scrollIntoView({ block: 'nearest', behavior: isCalm ? 'instant' : 'smooth' });
}
