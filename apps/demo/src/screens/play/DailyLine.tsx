import type { ReactElement } from 'react';
import { describeDate } from '../../i18n/describe.ts';
import { useLanguage } from '../../i18n/language.ts';
import { dailyStreaks } from '../../model/records.ts';
import { useHistory } from '../../session/useHistory.ts';

export function DailyLine({ date, today }: { date: string; today: string }): ReactElement {
  const { tag, words } = useLanguage();
  const { streak } = dailyStreaks(useHistory()?.results ?? [], today);
  return <p>{words.dailyLine(describeDate(date, tag), streak)}</p>;
}
