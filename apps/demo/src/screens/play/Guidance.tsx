import { MAX_SOLVER_CELLS } from 'minesweeper-core';
import type { ReactElement } from 'react';
import { describeDate } from '../../i18n/describe.ts';
import { useLanguage, useWords } from '../../i18n/language.ts';
import { dailyStreaks } from '../../model/daily.ts';
import { isOver } from '../../model/game.ts';
import { unfinishedGames, type Session } from '../../model/session.ts';
import { isWithinSolver } from '../../model/settings.ts';
import { warningsOf } from '../../model/warnings.ts';
import { openScreen } from '../../session/navigation.ts';
import { useSettings } from '../../session/settings.ts';
import { useHistory } from '../../session/useHistory.ts';
import { SavingNotice } from '../../ui/Messages.tsx';

/** The quiet lines below the board. */
export function Guidance({ session }: { session: Session }): ReactElement {
  const words = useWords();
  const { clickToChord } = useSettings();
  const { origin, state } = session.game;
  const unfinished = unfinishedGames(session).length;
  return (
    <div className="guidance quiet">
      {!isOver(state) && (
        <p>
          <span className="for-mouse">{words.mouseLine(clickToChord)}</span>
          <span className="for-touch">{words.touchLine(clickToChord)}</span>
        </p>
      )}
      {origin.date && <DailyLine date={origin.date} today={session.today} />}
      {warningsOf(session).map((name) => (
        <p key={name}>{words.warnings[name]}</p>
      ))}
      {!isWithinSolver(state.view) && <p>{words.solverOff(MAX_SOLVER_CELLS)}</p>}
      {unfinished > 0 && (
        <p>
          <button className="link" aria-haspopup="dialog" onClick={() => openScreen({ name: 'unfinished' })}>
            {words.unfinishedCount(unfinished)}
          </button>
        </p>
      )}
      <SavingNotice />
    </div>
  );
}

function DailyLine({ date, today }: { date: string; today: string }): ReactElement {
  const { tag, words } = useLanguage();
  const { streak } = dailyStreaks(useHistory()?.results ?? [], today);
  return <p>{words.dailyLine(describeDate(date, tag), streak)}</p>;
}
