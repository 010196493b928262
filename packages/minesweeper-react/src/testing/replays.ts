// Recorded games for stories and tests.
import { createGame, gameReducer, type GameAction } from 'minesweeper-core';
import { replayOf, type InputEvent, type Replay } from 'minesweeper-core/replay';
import { layout } from './boards.ts';

type Click = [x: number, y: number, button?: 'right'];

const CLICK_MS = 900;
const GLIDE_STEPS = 12;

/** The replay of clicks on a layout, with a pointer that glides from each to the next. */
export function recordClicks(rows: string[], clicks: Click[]): Replay {
  const events: InputEvent[] = [];
  const actions = clicks.map(([x, y, button], i): GameAction => {
    const [fromX, fromY] = clicks[i - 1] ?? [x + 2, y - 2];
    const at = (i + 1) * CLICK_MS;
    for (let step = 1; step <= GLIDE_STEPS; step++) {
      const part = step / GLIDE_STEPS;
      const bend = 0.5 + Math.sin(part * Math.PI) * 0.4;
      events.push({
        type: 'move',
        x: fromX + (x - fromX) * part + bend,
        y: fromY + (y - fromY) * part + bend,
        at: at - 800 + part * 600,
      });
    }
    const place = { x: x + 0.5, y: y + 0.5 };
    if (button) events.push({ type: 'rightDown', ...place, at }, { type: 'rightUp', ...place, at });
    else events.push({ type: 'leftDown', ...place, at: at - 150 }, { type: 'leftUp', ...place, at });
    return { type: button ? 'mark' : 'reveal', x, y, at };
  });
  return replayOf(actions.reduce(gameReducer, createGame({ layout: rows })), { events, clickToChord: false });
}

/** A lucky needless guess, some deductions, and then an unlucky one. */
export const needlessLoss = recordClicks(layout, [
  [0, 8],
  [1, 4, 'right'],
  [8, 5],
  [5, 3, 'right'],
  [0, 4],
  [4, 8, 'right'],
  [5, 8],
  [8, 3],
]);

export const fiftyFifty = recordClicks(
  ['*.', '..', '..', '..'],
  [
    [0, 3],
    [0, 0],
  ],
);

export const cleanWin = recordClicks(
  ['.*.*.', '.....', '.....'],
  [
    [0, 2],
    [2, 0],
    [1, 0, 'right'],
    [0, 0],
    [4, 0],
  ],
);

export const provableMine = recordClicks(
  ['..*.', '....', '....'],
  [
    [0, 2],
    [2, 0],
  ],
);
