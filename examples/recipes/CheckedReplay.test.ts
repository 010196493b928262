import { createGame, gameLayout, gameReducer } from 'minesweeper-core';
import { replayOf, saveReplay } from 'minesweeper-core/replay';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { checkReplay, issueBoard } from './CheckedReplay.tsx';

const start = { x: 4, y: 4 };
const first = { type: 'reveal', ...start };

/** The replay of a win in no time at all. */
function instantWin(options, ...actions) {
  const opened = [first, ...actions].reduce(gameReducer, createGame({ start, ...options }));
  const reveals = gameLayout(opened).flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === '.' ? { type: 'reveal', x, y } : [])),
  );
  return saveReplay(replayOf(reveals.reduce(gameReducer, opened)));
}

let seed;
beforeEach(async () => {
  vi.useFakeTimers();
  vi.spyOn(crypto, 'randomUUID').mockReturnValue('0-0-0-0-0');
  seed = await issueBoard();
});
afterEach(() => vi.useRealTimers());

test("a win counts once, with the server's time and not its own", async () => {
  vi.advanceTimersByTime(42_000);
  expect(await checkReplay(seed, instantWin({ seed }))).toMatch(/^Accepted: 42.0 s/);
  expect(await checkReplay(seed, instantWin({ seed }))).toMatch(/handed in before/);
});

test.each([
  ['a win on another board', () => instantWin({ seed: 'other' }), /do not clear/],
  ['an assisted win', () => instantWin({ seed }, { type: 'assist' }), /assisted/],
  ['half a replay', () => instantWin({ seed }).slice(0, 50), /^Refused: /],
])('%s is refused', async (_, replay, reason) => {
  expect(await checkReplay(seed, replay())).toMatch(reason);
});
