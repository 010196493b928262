import { MAX_SOLVER_CELLS } from 'minesweeper-core';
import type { RecordedGame } from 'minesweeper-react/replay';
import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { useWords } from '../../i18n/language.ts';
import { isOver } from '../../model/game.ts';
import type { Help } from '../../model/session.ts';
import { isWithinSolver } from '../../model/settings.ts';
import { openScreen } from '../../session/navigation.ts';
import { send, withHelp } from '../../session/session.ts';
import { useSettings } from '../../session/settings.ts';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { canHint } from './useSessionGame.ts';

export function Toolbar({ game, help }: { game: RecordedGame; help: Help }): ReactElement {
  const words = useWords();
  const { hints } = useSettings();
  const { status } = game.view;
  const solverOnly = isWithinSolver(game.view)
    ? {}
    : { disabled: true, title: words.solverOff(MAX_SOLVER_CELLS) };

  function toggle(name: keyof Help): void {
    send({ type: 'help', help: { [name]: !help[name] } });
  }

  function toggleAutoplay(): void {
    if (isOver(game.state)) game.newGame();
    if (!help.autoplay) game.resume();
    toggle('autoplay');
  }

  return (
    <div role="group" aria-label={words.tools} className="toolbar">
      <Tool icon="pause" label={words.pause} disabled={status !== 'playing'} onClick={() => game.pause()} />
      <Tool
        icon="undo"
        label={words.undo}
        disabled={status !== 'playing' && status !== 'lost'}
        onClick={() => withHelp(game.undo)}
      />
      {hints && (
        <Tool
          icon="hint"
          className="plain hint"
          label={words.hint}
          disabled={!canHint(game.view)}
          onClick={() => withHelp(game.hint)}
        />
      )}
      <Tool
        icon="percent"
        label={words.probabilities}
        aria-pressed={help.probabilities}
        onClick={() => withHelp(() => toggle('probabilities'))}
        {...solverOnly}
      />
      <Tool
        icon={help.autoplay ? 'stop' : 'play'}
        label={help.autoplay ? words.stopWatching : words.watch}
        className="plain watch"
        onClick={() => withHelp(toggleAutoplay)}
        {...solverOnly}
      />
      <Tool
        icon="share"
        label={words.share}
        aria-haspopup="dialog"
        onClick={() => openScreen({ name: 'share' })}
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
