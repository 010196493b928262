import { describe, expect, test } from 'vitest';
import { elapsedMs, gameLayout, gameMoves, gameReducer } from '../index.ts';
import { mark, play, reveal } from '../testing/play.ts';

const layout = ['*...', '...*'];
const undo = { type: 'undo' };

describe('pause', () => {
  const paused = play(layout, reveal(1, 0, 1000), { type: 'pause', at: 3000 });

  test('it stops the clock until the game resumes', () => {
    expect(elapsedMs(paused, 50_000)).toBe(2000);
    expect(elapsedMs(gameReducer(paused, { type: 'resume', at: 60_000 }), 60_500)).toBe(2500);
  });

  test('no move works meanwhile', () => {
    for (const action of [reveal(2, 0), mark(0, 0), undo]) expect(gameReducer(paused, action)).toBe(paused);
  });

  test('only a game in play pauses', () => {
    for (const game of [play(layout), play(layout, reveal(0, 0))]) {
      for (const type of ['pause', 'resume']) expect(gameReducer(game, { type })).toBe(game);
    }
  });
});

describe('undo', () => {
  test('it takes back a fatal move, and the game is assisted from then on', () => {
    const before = play(layout, reveal(1, 0, 1000), mark(2, 1));
    const game = [reveal(0, 0, 3000), { ...undo, at: 9000 }].reduce(gameReducer, before);
    expect(game.view).toEqual({ ...before.view, assisted: true });
    expect(gameMoves(game)).toEqual(gameMoves(before));
    expect(elapsedMs(game, 9500)).toBe(2500);
  });

  test('taking back a mark before the game has started is no help', () => {
    expect(play(layout, mark(0, 0), undo).view).toEqual(play(layout).view);
    expect(play(layout, mark(0, 0), { type: 'assist' }, undo).view.assisted).toBe(true);
    expect(play(layout, mark(0, 0), reveal(1, 0), undo, undo).view.assisted).toBe(true);
    expect(play(layout, reveal(1, 0), mark(0, 0), undo).view.assisted).toBe(true);
  });

  test('with nothing to take back it does nothing', () => {
    const game = play(layout);
    expect(gameReducer(game, undo)).toBe(game);
  });

  test('taking back the first reveal protects the next one', () => {
    const game = play({ difficulty: { width: 9, height: 9, mines: 60 }, seed: 1 }, reveal(0, 0, 5), undo);
    expect(game.view.status).toBe('ready');
    expect(gameReducer(game, reveal(8, 8)).view.rows[8][8]).toBe('0');
  });
});

test('retry starts the same board again as assisted, and the game after it is a new one', () => {
  const first = play({ seed: 1 }, reveal(4, 4));
  const again = [{ type: 'retry' }, mark(0, 0), undo].reduce(gameReducer, first);
  expect(again.view).toEqual({ ...play({}).view, assisted: true });
  expect(gameLayout(again)).toEqual(gameLayout(first));
  const next = gameReducer(again, { type: 'newGame' });
  expect([next.view.assisted, gameLayout(next)]).toEqual([false, undefined]);
});

test('help marks a game as assisted, unless it is over', () => {
  expect(play(layout, reveal(1, 0), { type: 'assist' }).view.assisted).toBe(true);
  expect(play(layout, reveal(0, 0), { type: 'assist' }).view.assisted).toBe(false);
});
