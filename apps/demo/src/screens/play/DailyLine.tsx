import type { ReactElement } from 'react';
import { describeDate } from '../../i18n/describe.ts';
import { useLanguage } from '../../i18n/language.ts';
import { useScreenWords } from '../../i18n/screen-words.ts';
import { hasStarted } from '../../model/game.ts';
import { dailyStreaks } from '../../model/records.ts';
import type { Session } from '../../model/session.ts';
import { useHistory } from '../../session/useHistory.ts';
import { DailyResult } from './DailyResult.tsx';

/** What a daily board is. A player who comes back to one that they have won finds that result too. */
export function DailyLine({ date, session }: { date: string; session: Session }): ReactElement {
  const { tag } = useLanguage();
  const words = useScreenWords();
  const {
    origin: { logic },
    state,
  } = session.game;
  const results = useHistory()?.results ?? [];
  const { streak } = dailyStreaks(results, session.today);
  const firstWin = results.find((result) => result.date === date && result.won);
  return (
    <>
      {firstWin && !hasStarted(state) && <DailyResult {...firstWin} date={date} />}
      <p>{words.dailyLine(describeDate(date, tag), logic && words.grades[logic], streak)}</p>
    </>
  );
}
