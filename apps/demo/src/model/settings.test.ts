import { expect, test } from 'vitest';
import { defaultSettings, parseSettings } from './settings.ts';

const parse = (stored) => parseSettings(JSON.stringify({ version: 1, ...stored }));

test('a missing setting takes its default, and an unknown one is kept', () => {
  expect(parse({ theme: 'modern', later: 1 })).toEqual({ ...defaultSettings, theme: 'modern', later: 1 });
});

test.each([
  { version: 2 },
  { version: undefined },
  { theme: 'holographic' },
  { cellSize: '24' },
  { sound: 'yes' },
  { hints: null },
  { size: null },
  { size: { width: 9, height: 9, mines: 81 } },
  { size: { width: 9.5, height: 9, mines: 10 } },
  { size: { width: '9', height: 9, mines: 10 } },
  { size: { width: 1001, height: 9, mines: 10 } },
])('settings with %j are refused', (stored) => {
  expect(parse(stored)).toBeUndefined();
});

test.each(['', '{"cut', 'null', '[]', '1'])('the text %j holds no settings', (text) => {
  expect(parseSettings(text)).toBeUndefined();
});

test("the first release's switch for no-guess boards becomes the mode, until another is chosen", () => {
  expect(parse({ noGuess: true }).mode).toBe('noGuess');
  expect(parse({ noGuess: false }).mode).toBe('classic');
  expect(parse({ noGuess: true, mode: 'classic' }).mode).toBe('classic');
});
