import type { BoardSize } from 'minesweeper-core';
import type { ReactElement } from 'react';
import { changeSettings, settings } from '../../storage/settings.ts';
import { notice } from '../../state/notices.ts';
import { openScreen } from '../../session/navigation.ts';
import { isOver, type Session } from '../../model/game.ts';
import { dispatch, playLayout, table, takeUpStored } from '../../session/session.ts';
import { useWords } from '../../i18n/language.ts';
import { dailyBoard, today } from '../../model/daily.ts';
import { isSameSize, levelOf, PRESETS } from '../../model/levels.ts';

/** Starts a game of this size, and makes it the size of the games to come. */
export function pickSize(size: BoardSize): void {
  changeSettings({ size });
  dispatch({ type: 'newGame' });
}

async function playDaily(): Promise<void> {
  const date = today();
  const { origin, state } = table.get();
  if (origin.date === date && !isOver(state)) return;
  // Left on from another game, they would cost the streak.
  if (settings.get().probabilities) changeSettings({ probabilities: false });
  if (await takeUpStored((stored) => stored.origin.date === date)) return;
  try {
    const { layout, start } = await dailyBoard(date);
    await playLayout(layout, { kind: 'daily', date, start });
  } catch {
    notice.set((words) => words.dailyFailed);
  }
}

export function LevelPicker({ session: { origin, state } }: { session: Session }): ReactElement {
  const words = useWords();
  const isDealt = origin.kind === 'dealt';
  const current = PRESETS.find((size) => isSameSize(size, state.view));
  return (
    <div role="group" aria-label={words.level} className="levels">
      {PRESETS.map((size) => {
        const level = levelOf(size);
        const { width, height, mines } = size;
        return (
          <button
            key={`${width} ${height}`}
            aria-pressed={isDealt && size === current}
            title={words.size(width, height, mines)}
            onClick={() => pickSize(size)}
          >
            {level ? words.levels[level] : `${width} × ${height}`}
          </button>
        );
      })}
      <button
        aria-pressed={isDealt && !current}
        aria-haspopup="dialog"
        onClick={() => openScreen({ name: 'custom' })}
      >
        {words.custom}
      </button>
      <button aria-pressed={origin.kind === 'daily'} onClick={playDaily}>
        {words.daily}
      </button>
    </div>
  );
}
