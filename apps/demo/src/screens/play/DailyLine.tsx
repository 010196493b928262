import type { Logic } from 'minesweeper-core';
import type { ReactElement } from 'react';
import { describeDate } from '../../i18n/describe.ts';
import { useLanguage } from '../../i18n/language.ts';
import { useScreenWords } from '../../i18n/screen-words.ts';
import { dailyStreaks } from '../../model/records.ts';
import { useHistory } from '../../session/useHistory.ts';

export function DailyLine({
  date,
  logic,
  today,
}: {
  date: string;
  logic?: Logic;
  today: string;
}): ReactElement {
  const { tag } = useLanguage();
  const words = useScreenWords();
  const { streak } = dailyStreaks(useHistory()?.results ?? [], today);
  return <p>{words.dailyLine(describeDate(date, tag), logic && words.grades[logic], streak)}</p>;
}
