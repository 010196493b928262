import { gameClock, type GameView } from 'minesweeper-core';
import type { ReactElement } from 'react';
import { useScreenWords } from '../../i18n/screen-words.ts';
import type { Game } from '../../model/game.ts';
import { dailyStreaks } from '../../model/records.ts';
import { DAILY_LINK } from '../../session/follow-link.ts';
import { useHistory } from '../../session/useHistory.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';

/** The end of a daily board, as a line for friends that tells nothing of its mines. */
export function DailyResult({
  game,
  date,
  assisted,
}: {
  game: Game;
  date: string;
  assisted: boolean;
}): ReactElement {
  const words = useScreenWords();
  const { streak } = dailyStreaks(useHistory()?.results ?? [], date);
  const { origin, state } = game;
  const isWon = state.view.status === 'won';
  const time = words.seconds(gameClock(state).timeMs);
  const { title, won, lost, withHelp, inARow } = words.dailyResult;
  const line = [
    title(date),
    origin.logic && words.grades[origin.logic],
    isWon ? won(time) : lost(percentOpen(state.view), time),
    assisted && withHelp,
    isWon && !assisted && streak > 1 && inARow(streak),
  ]
    .filter(Boolean)
    .join(' · ');

  return (
    <div className="offer">
      <p>{line}</p>
      <CopyButton
        text={`${line} ${new URL(DAILY_LINK, location.href)}`}
        label={words.copyResult}
        className=""
      />
    </div>
  );
}

function percentOpen({ rows, width, height, mines }: GameView): number {
  return Math.floor((100 * rows.join('').replace(/\D/g, '').length) / (width * height - mines));
}
