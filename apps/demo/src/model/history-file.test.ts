import { createGame, gameReducer } from 'minesweeper-core';
import { replayOf, saveReplay } from 'minesweeper-core/replay';
import { expect, test } from 'vitest';
import { isHistoryFile, readHistoryFile, soundReplay, writeHistoryFile } from './history-file.ts';
import { entryOf, MOST_REPLAY_LENGTH } from './result.ts';

function played(...cells) {
  const state = cells.reduce(
    (game, x) => gameReducer(game, { type: 'reveal', x, y: 0 }),
    createGame({ layout: ['.*.'] }),
  );
  return entryOf({ id: 'a', origin: { kind: 'given' }, state }, 5, { replay: saveReplay(replayOf(state)) });
}

const won = played(0, 2);
const textOf = (games, boards = [], solves) => writeHistoryFile({ games, boards, solves }, []).join('');

test('a history reads back, with the marks of its boards', () => {
  const text = textOf([won, played(1)], ['3x1x1 abc']);
  expect(isHistoryFile(text.slice(0, 40))).toBe(true);
  expect(readHistoryFile(text)).toEqual({ games: [won, played(1)], boards: ['3x1x1 abc'], solves: [] });
  expect(isHistoryFile(won.replay)).toBe(false);
});

test('the progress in Learn reads back, and a damaged solve refuses the file', () => {
  const solve = { version: 1, task: 'lesson flags.1', at: 5, clean: true };
  expect(readHistoryFile(textOf([], [], [solve])).solves).toEqual([solve]);
  for (const solves of [
    'all',
    [null],
    [{ ...solve, at: -1 }],
    [{ ...solve, at: 8e15 }],
    [{ ...solve, version: 2 }],
  ])
    expect(readHistoryFile(textOf([won], [], solves))).toEqual({ failure: 'damagedProgress' });
});

test.each([
  ['too long', { replay: 'x'.repeat(MOST_REPLAY_LENGTH + 1) }, 'overLimit'],
  [
    'of too large a board',
    { result: { ...won.result, size: { width: 101, height: 100, mines: 1 } } },
    'overLimit',
  ],
  ['missing', { replay: undefined }, 'damaged'],
  [
    'one that its result does not have',
    { result: { ...won.result, hasReplay: false }, replay: 'junk' },
    'damaged',
  ],
])('a file is refused before any replay is played, if one is %s', (_, changes, failure) => {
  expect(readHistoryFile(textOf([won, { ...won, ...changes }]))).toEqual({ failure, game: 2 });
});

test('a replay is sound only if it plays back to its result', () => {
  const { result, replay } = won;
  expect(soundReplay(result, replay).layout).toEqual(['.*.']);
  for (const text of ['', '{}', replay.slice(0, -9), played(1).replay, played(0).replay])
    expect(soundReplay(result, text)).toBeUndefined();
  expect(soundReplay({ ...result, size: { width: 9, height: 9, mines: 1 } }, replay)).toBeUndefined();
});
