import { MAX_SOLVER_CELLS } from 'minesweeper-core';
import type { RecordedGame } from 'minesweeper-react/replay';
import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { changeSettings, isWithinSolver, useSettings } from '../../storage/settings.ts';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { openScreen } from '../../session/navigation.ts';
import { useWords } from '../../i18n/language.ts';

interface ToolbarProps {
  game: RecordedGame;
  canHint: boolean;
  isWatching: boolean;
  onWatch: (isWatching: boolean) => void;
}

export function Toolbar({ game, canHint, isWatching, onWatch }: ToolbarProps): ReactElement {
  const words = useWords();
  const { hints, probabilities } = useSettings();
  const { status } = game.view;
  const hasSolver = isWithinSolver(game.view);
  const solverOnly = hasSolver ? {} : { disabled: true, title: words.solverOff(MAX_SOLVER_CELLS) };
  const isOver = status === 'won' || status === 'lost';

  function toggleWatching(): void {
    if (isOver) game.newGame();
    if (status === 'paused' && !isWatching) game.dispatch({ type: 'resume' });
    onWatch(!isWatching);
  }

  return (
    <div role="group" aria-label={words.tools} className="toolbar">
      <Tool
        icon="pause"
        label={words.pause}
        disabled={status !== 'playing'}
        onClick={() => game.dispatch({ type: 'pause' })}
      />
      <Tool
        icon="undo"
        label={words.undo}
        disabled={status !== 'playing' && status !== 'lost'}
        onClick={() => game.dispatch({ type: 'undo' })}
      />
      {hints && (
        <Tool
          icon="hint"
          className="plain hint"
          label={words.hint}
          {...game.hintButtonProps}
          disabled={!canHint}
        />
      )}
      <Tool
        icon="percent"
        label={words.probabilities}
        aria-pressed={probabilities && hasSolver}
        onClick={() => changeSettings({ probabilities: !probabilities })}
        {...solverOnly}
      />
      <Tool
        icon={isWatching ? 'stop' : 'play'}
        label={isWatching ? words.stopWatching : words.watch}
        className="plain watch"
        onClick={toggleWatching}
        {...solverOnly}
      />
      <Tool
        icon="share"
        label={words.share}
        aria-haspopup="dialog"
        onClick={() => openScreen({ name: 'share', replay: game.replay })}
      />
    </div>
  );
}

function Tool({
  icon,
  label,
  ...props
}: { icon: IconName; label: string } & ButtonHTMLAttributes<HTMLButtonElement>): ReactElement {
  return (
    <button className="plain" {...props}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
