import { MAX_SOLVER_CELLS } from 'minesweeper-core';
import type { ReactElement } from 'react';
import { useResults } from '../../session/useResults.ts';
import { dailyStreak, today } from '../../model/daily.ts';
import { isWithinSolver, useSettings } from '../../storage/settings.ts';
import { SavingNotice } from '../../ui/Messages.tsx';
import { useStore } from '../../state/store.ts';
import { useLanguage, useWords } from '../../i18n/language.ts';
import { isOver, type Session } from '../../model/game.ts';
import { hasParked, takeUpStored } from '../../session/session.ts';

/** The quiet lines below the board. */
export function Guidance({ session: { origin, state } }: { session: Session }): ReactElement {
  const words = useWords();
  const isParked = useStore(hasParked);
  const { probabilities } = useSettings();
  const isReady = state.view.status === 'ready';
  return (
    <div className="guidance quiet">
      {!isOver(state) && (
        <p>
          <span className="for-mouse">{words.mouseLine}</span>
          <span className="for-touch">{words.touchLine}</span>
        </p>
      )}
      {origin.date && <DailyLine date={origin.date} />}
      {isReady && origin.start && (
        <p>
          {words.startLine} {state.view.assisted && words.triedLine}
        </p>
      )}
      {isReady && probabilities && isWithinSolver(state.view) && <p>{words.probabilitiesLine}</p>}
      {!isWithinSolver(state.view) && <p>{words.solverOff(MAX_SOLVER_CELLS)}</p>}
      {isParked && (
        <p>
          {words.parked}{' '}
          <button className="link" onClick={() => takeUpStored()}>
            {words.goBack}
          </button>
        </p>
      )}
      <SavingNotice />
    </div>
  );
}

function DailyLine({ date }: { date: string }): ReactElement {
  const day = new Date(date).toLocaleDateString(useLanguage(), { dateStyle: 'long', timeZone: 'UTC' });
  return <p>{useWords().dailyLine(day, dailyStreak(useResults()?.results ?? [], today()))}</p>;
}
