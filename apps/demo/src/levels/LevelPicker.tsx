import { createGame, levels, MinesweeperError, type BoardSize } from 'minesweeper-core';
import { useState, type ReactElement } from 'react';

const PRESETS: Record<string, BoardSize> = {
  Beginner: levels.beginner,
  Intermediate: levels.intermediate,
  Expert: levels.expert,
  '20 × 20': { width: 20, height: 20, mines: 70 },
  '30 × 20': { width: 30, height: 20, mines: 100 },
};
const FIELDS = ['width', 'height', 'mines'] as const;

export function LevelPicker({
  size,
  onPick,
}: {
  size: BoardSize;
  onPick: (size: BoardSize) => void;
}): ReactElement {
  const [problem, setProblem] = useState('');

  function submit(form: FormData): void {
    const [width, height, mines] = FIELDS.map((field) => Number(form.get(field)));
    try {
      onPick(createGame({ difficulty: { width, height, mines } }).view);
      setProblem('');
    } catch (error) {
      if (!(error instanceof MinesweeperError)) throw error;
      setProblem(error.message);
    }
  }

  return (
    <div>
      {Object.entries(PRESETS).map(([name, preset]) => (
        <button
          key={name}
          aria-pressed={FIELDS.every((field) => preset[field] === size[field])}
          onClick={() => onPick(preset)}
        >
          {name}
        </button>
      ))}
      <details>
        <summary>Custom</summary>
        <form action={submit}>
          {FIELDS.map((field) => (
            <label key={field}>
              {field} <input name={field} defaultValue={size[field]} inputMode="numeric" size={6} />
            </label>
          ))}
          <button>Start</button>
          <p role="alert">{problem}</p>
        </form>
      </details>
    </div>
  );
}
