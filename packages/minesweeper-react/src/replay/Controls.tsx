import type { ReactElement } from 'react';
import { usePart } from '../parts/appearance.tsx';
import { Button } from '../parts/Button.tsx';
import { useLabels } from './styled.tsx';
import type { PlayerControls } from './usePlayer.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

const ICONS = {
  play: 'M6 3l11 7-11 7z',
  pause: 'M5 4h4v12H5zm6 0h4v12h-4z',
  previousMove: 'M4 4h2v12H4zm12 0v12l-9-6z',
  nextMove: 'M14 4h2v12h-2zM4 4v12l9-6z',
};

/** The scrubber, the buttons and the speed of a player. */
export function Controls({ player }: { player: PlayerControls }): ReactElement {
  const labels = useLabels();
  const { frame, playback, startMs } = player;

  const button = (name: keyof typeof ICONS, onClick: () => void): ReactElement => (
    <Button aria-label={labels[name]} title={labels[name]} onClick={onClick}>
      <svg className="ms-art" viewBox="0 0 20 20" aria-hidden>
        <path d={ICONS[name]} />
      </svg>
    </Button>
  );

  return (
    <div className="ms-controls">
      <input
        type="range"
        aria-label={labels.scrubber}
        aria-valuetext={labels.moment(
          (frame.stats.timeMs / 1000).toFixed(1),
          frame.move,
          playback.moveTimes.length,
        )}
        min={startMs}
        max={playback.endMs}
        step="any"
        value={frame.timeMs}
        onChange={(event) => player.seek(event.target.valueAsNumber)}
      />
      {button('previousMove', () => player.seekMove(frame.move - 1))}
      {button(player.playing ? 'pause' : 'play', player.togglePlaying)}
      {button('nextMove', () => player.seekMove(frame.move + 1))}
      <select
        {...usePart('button', {}, 'ms-tool').dom}
        aria-label={labels.speed}
        value={player.speed}
        onChange={(event) => player.setSpeed(Number(event.target.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {`${speed}×`}
          </option>
        ))}
      </select>
    </div>
  );
}
