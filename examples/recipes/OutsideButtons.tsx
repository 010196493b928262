import type { Level } from 'minesweeper-core';
import { Minesweeper, useMinesweeper } from 'minesweeper-react';
import { useState, type ReactElement } from 'react';

const levels: Level[] = ['beginner', 'intermediate', 'expert'];

export default function OutsideButtons(): ReactElement {
  const [level, setLevel] = useState<Level>('beginner');
  const game = useMinesweeper({ difficulty: level });
  const { status } = game.view;

  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
        <select
          aria-label="Level"
          value={level}
          onChange={(event) => setLevel(levels[event.target.selectedIndex])}
        >
          {levels.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <button onClick={game.pause} disabled={status !== 'playing'}>
          Pause
        </button>
        <button onClick={game.undo}>Undo</button>
        <button onClick={game.retry}>Retry</button>
        <button onClick={() => game.newGame()}>New board</button>
      </div>
      <Minesweeper
        game={game}
        fit="width"
        turn="auto"
        style={{ '--ms-cell-min': '16px', '--ms-cell-max': '28px' }}
      />
    </div>
  );
}
