import { expect, test } from 'vitest';
import { elapsedMs, gameReducer, layoutRequest } from '../index.ts';
import { mark, play, reveal } from '../testing/play.ts';

const waiting = play(
  { difficulty: { width: 5, height: 1, mines: 1 }, noGuess: true, seed: 4 },
  reveal(0, 0, 100),
);
const { key } = layoutRequest(waiting);
const layout = ['..*..'];

test('the first reveal asks for a layout, and no move works meanwhile', () => {
  expect(waiting.view).toMatchObject({ status: 'generating', rows: ['.....'] });
  expect(layoutRequest(waiting)).toMatchObject({
    width: 5,
    height: 1,
    mines: 1,
    seed: '4',
    start: { x: 0, y: 0 },
  });
  for (const move of [reveal(1, 0), mark(1, 0)]) expect(gameReducer(waiting, move)).toBe(waiting);
});

test('the answer opens the board and starts the clock', () => {
  const game = gameReducer(waiting, { type: 'deal', key, layout, at: 5000 });
  expect(game.view).toMatchObject({ status: 'playing', rows: ['01...'] });
  expect(elapsedMs(game, 5200)).toBe(200);
  expect(layoutRequest(game)).toBeUndefined();
});

test('a failure makes the game ready again', () => {
  expect(gameReducer(waiting, { type: 'dealFailed', key }).view.status).toBe('ready');
});

test('an answer to an old request is ignored', () => {
  const next = [{ type: 'newGame', options: { seed: 4 } }, reveal(0, 0)].reduce(gameReducer, waiting);
  for (const type of ['deal', 'dealFailed']) expect(gameReducer(next, { type, key, layout })).toBe(next);
});

test('a layout of another size is refused', () => {
  expect(() => gameReducer(waiting, { type: 'deal', key, layout: ['..**.'] })).toThrow(
    'must be 5 × 1 with 1 mines',
  );
});
