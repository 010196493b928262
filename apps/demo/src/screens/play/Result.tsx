import { Statistics, type RecordedGame } from 'minesweeper-react/replay';
import type { ReactElement } from 'react';
import { openScreen } from '../../session/navigation.ts';
import { useWords } from '../../i18n/language.ts';
import type { Outcome } from './useOutcome.ts';

interface ResultProps extends Outcome {
  game: RecordedGame;
}

/** The end of a game, below its board. */
export function Result({ game, stats, isBest }: ResultProps): ReactElement {
  const words = useWords();
  const { status, assisted } = game.view;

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
        <button aria-haspopup="dialog" onClick={() => openScreen({ name: 'review', replay: game.replay() })}>
          {words.review}
        </button>
        <button onClick={() => game.dispatch({ type: 'retry' })}>{words.retry}</button>
      </div>
      {stats && <Statistics stats={stats} />}
    </section>
  );
}

/** On a phone, a tall board leaves the result below the fold. */
function bringIntoSight(result: HTMLElement | null): void {
  const isHidden = (result?.querySelector('button')?.getBoundingClientRect().bottom ?? 0) > innerHeight;
  const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (isHidden) result?.scrollIntoView({ block: 'nearest', behavior: isCalm ? 'instant' : 'smooth' });
}
