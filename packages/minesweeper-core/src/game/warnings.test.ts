import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createGame, levels } from '../index.ts';
import { play } from '../testing/play.ts';

const size = { width: 20, height: 20, mines: 30 };
let warn;

beforeEach(() => {
  warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  warn.mockRestore();
});

test.each([
  ['createGame', () => createGame(size), 'width, height, mines'],
  ['newGame', () => play({}, { type: 'newGame', options: size }), 'width, height, mines'],
  ['a level with other mines', () => createGame({ difficulty: 'beginner', mines: 30 }), 'mines'],
])('a size outside difficulty is ignored with a warning: %s', (_, make, ignored) => {
  expect(make().view).toMatchObject(levels.beginner);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(`ignored ${ignored}: .* option difficulty`)]]);
});

test('a size that the game has anyway needs no warning', () => {
  createGame({ ...size, difficulty: size });
  createGame({ width: 2, height: 1, mines: 1, layout: ['*.'] });
  expect(warn).not.toHaveBeenCalled();
});

test('there is no warning in production, or where there is no process', () => {
  vi.stubEnv('NODE_ENV', 'production');
  createGame(size);
  vi.unstubAllEnvs();
  vi.stubGlobal('process', undefined);
  const game = createGame(size);
  vi.unstubAllGlobals();
  expect(game.view.status).toBe('ready');
  expect(warn).not.toHaveBeenCalled();
});
