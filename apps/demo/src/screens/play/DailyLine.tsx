import type { Logic } from 'minesweeper-core';
import { useMemo, type ReactElement } from 'react';
import { describeDate } from '../../i18n/describe.ts';
import { useLanguage } from '../../i18n/language.ts';
import { useScreenWords } from '../../i18n/screen-words.ts';
import { dailyStreaks } from '../../model/records.ts';
import { useHistory } from '../../session/useHistory.ts';
import { DailyResult } from './DailyResult.tsx';

interface DailyLineProps {
  date: string;
  logic?: Logic;
  today: string;
  isStarted: boolean;
}

/** What a daily board is. A player who comes back to one that they have won finds that result too. */
export function DailyLine({ date, logic, today, isStarted }: DailyLineProps): ReactElement {
  const { tag } = useLanguage();
  const words = useScreenWords();
  const results = useHistory()?.results;
  // Each move renders this line.
  const { streak } = useMemo(() => dailyStreaks(results ?? [], today), [results, today]);
  const firstWin = !isStarted && results?.find((result) => result.date === date && result.won);
  return (
    <>
      {firstWin && <DailyResult {...firstWin} date={date} />}
      <p>{words.dailyLine(describeDate(date, tag), logic && words.grades[logic], streak)}</p>
    </>
  );
}
