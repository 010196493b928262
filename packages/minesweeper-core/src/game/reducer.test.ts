import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createGame,
  elapsedMs,
  gameClock,
  gameKey,
  gameOptions,
  gameReducer,
  loadGame,
  saveGame,
} from '../index.ts';
import { playModel } from '../testing/model.ts';
import { mark, play, reveal } from '../testing/play.ts';
import { readLog } from './log.ts';

describe('the clock', () => {
  const layout = ['*...', '...*'];

  test('a mark starts no clock', () => {
    expect(elapsedMs(play(layout, { ...mark(0, 0), at: 500 }), 9000)).toBe(0);
  });

  test('it runs from the first reveal to the end', () => {
    const game = play(layout, reveal(1, 0, 1000));
    expect(elapsedMs(game, 3500)).toBe(2500);
    expect(elapsedMs(gameReducer(game, reveal(0, 0, 4250)), 99_000)).toBe(3250);
  });

  test('an action without a time happens when the last one did', () => {
    expect(elapsedMs(play(layout, reveal(1, 0, 1000), reveal(2, 0, 1700), reveal(0, 0)), 5000)).toBe(700);
  });

  const today = 1_798_219_845_000;
  const loaded = loadGame(saveGame(play(layout, reveal(1, 0, 1000)), 3000));
  test.each([
    ['a first reveal', play(layout, reveal(1, 0)), 0],
    ['a first reveal after a timed mark', play(layout, { ...mark(0, 0), at: 5 }, reveal(1, 0)), 0],
    ['a first reveal of the next game', play(layout, { type: 'newGame', at: 5 }, reveal(1, 0)), 0],
    ['resuming a save', gameReducer(loaded, { type: 'resume' }), 2000],
    ['resuming', play(layout, reveal(1, 0, 1000), { type: 'pause', at: 3000 }, { type: 'resume' }), 2000],
    ['undoing a loss', play(layout, reveal(1, 0, 1000), reveal(0, 0, 3000), { type: 'undo' }), 2000],
  ])('started by %s without a time, it waits for the next action that has one', (_, game, timeMs) => {
    expect(game.view.status).toBe('playing');
    expect([gameClock(game), elapsedMs(game, today)]).toEqual([{ timeMs }, timeMs]);
    const next = gameReducer(game, reveal(2, 0, today));
    expect(gameClock(next)).toEqual({ timeMs, runningSince: today });
    expect(elapsedMs(next, today + 500)).toBe(timeMs + 500);
  });

  test('0 is a time like any other', () => {
    const game = play(layout, reveal(1, 0, 0));
    expect([gameClock(game), elapsedMs(game, 700)]).toEqual([{ timeMs: 0, runningSince: 0 }, 700]);
  });

  test("it keeps its reading and runs on when the host's clock steps back", () => {
    const game = play(layout, reveal(1, 0, 10_000), reveal(2, 0, 12_000));
    expect(elapsedMs(game, 0)).toBe(2000);
    expect(elapsedMs(gameReducer(game, reveal(1, 1, 100)), 600)).toBe(2500);
  });

  test.each([NaN, Infinity, '5', null])('a time of %s is refused', (at) => {
    expect(() => play(layout, reveal(1, 0, at))).toThrow(expect.objectContaining({ code: 'invalid-action' }));
  });
});

describe('newGame', () => {
  const newGame = (options) => ({ type: 'newGame', options });

  test('it keeps the options and derives the next seed from the last', () => {
    const first = play({ difficulty: 'expert', seed: 7, questionMarks: false }, reveal(5, 5, 100));
    const second = gameReducer(first, newGame());
    expect(second.view).toEqual(createGame({ difficulty: 'expert' }).view);
    expect(gameOptions(second)).toEqual({ ...gameOptions(first), seed: expect.not.stringMatching(/^7$/) });
    expect(second).toEqual(gameReducer(first, newGame()));
    expect(gameReducer(second, reveal(5, 5)).view.rows).not.toEqual(first.view.rows);
    expect(elapsedMs(second, 5000)).toBe(0);
  });

  test('new options replace only what they name', () => {
    const game = play(
      { winByFlags: true },
      newGame({ difficulty: 'expert', seed: 3, winByFlags: undefined }),
    );
    expect(gameOptions(game)).toMatchObject({ difficulty: { width: 30 }, seed: '3', winByFlags: true });
  });

  test('a new difficulty replaces a fixed layout', () => {
    expect(play(['*.'], newGame({ difficulty: 'beginner' })).view.width).toBe(9);
  });

  test('a fixed layout comes back, as a board that was tried before', () => {
    expect(play(['*..'], newGame()).view.assisted).toBe(false);
    expect(play(['*..'], reveal(0, 0), newGame(), newGame()).view).toMatchObject({
      rows: ['...'],
      assisted: true,
    });
    expect(play(['*..'], reveal(0, 0), newGame({ layout: ['.*.'] })).view.assisted).toBe(false);
  });

  test('each game has a key of its own, even with one seed', () => {
    const first = createGame({ seed: 1 });
    expect(gameKey(gameReducer(first, reveal(0, 0)))).toBe(gameKey(first));
    expect(gameKey(gameReducer(first, newGame({ seed: 1 })))).not.toBe(gameKey(first));
  });

  test('bad options are refused', () => {
    expect(() => play({}, newGame('expert'))).toThrow('options must be an object, but is "expert".');
  });
});

test("another reducer's action changes nothing", () => {
  const game = createGame();
  expect(gameReducer(game, { type: '@@init', at: 'home' })).toBe(game);
});

test('the log keeps every move that did something, across its blocks', () => {
  const marks = Array.from({ length: 300 }, (_, i) => ({ ...mark(999 - i, 999, 'flag'), at: 0 }));
  const game = play({ difficulty: { width: 1000, height: 1000, mines: 9 } }, ...marks, marks[0]);
  expect(readLog(game.log)).toEqual(marks.map(({ x, y }) => ({ type: 'mark', x, y, to: 'flag', timeMs: 0 })));
});

describe('any game', () => {
  const games = fc
    .record({ width: fc.integer({ min: 1, max: 8 }), height: fc.integer({ min: 1, max: 6 }) })
    .chain(({ width, height }) => {
      const cell = fc.constantFrom(...'.......*');
      const row = fc.string({ unit: cell, minLength: width, maxLength: width });
      const move = fc.record({
        type: fc.constantFrom('mark', 'mark', 'reveal', 'chord', 'chord'),
        x: fc.nat(width),
        y: fc.nat(height),
      });
      return fc.record({
        layout: fc
          .array(row, { minLength: height, maxLength: height })
          .filter((rows) => rows.join('').includes('.')),
        rules: fc.record({ questionMarks: fc.boolean(), winByFlags: fc.boolean() }),
        moves: fc.array(move, { maxLength: 60, size: 'max' }),
      });
    });
  const forAnyGame = (check, numRuns) => fc.assert(fc.property(games, check), { seed: 2, numRuns });

  function freeze(value) {
    if (value && typeof value === 'object') Object.values(Object.freeze(value)).forEach(freeze);
    return value;
  }

  test('follows the plain model of the rules', () => {
    forAnyGame(({ layout, rules, moves }) => {
      expect(play({ layout, ...rules }, ...moves).view).toMatchObject(playModel(layout, rules, moves));
    }, 1500);
  });

  test('never changes its input, and returns it when the view stays the same', () => {
    forAnyGame(({ layout, rules, moves }) => {
      const dealt = { difficulty: createGame({ layout }).view, seed: layout.join() };
      for (const board of [{ layout }, dealt]) {
        moves.reduce(
          (before, move) => {
            const after = gameReducer(freeze(before), freeze(move));
            expect(after === before).toBe(JSON.stringify(after.view) === JSON.stringify(before.view));
            return after;
          },
          createGame(freeze({ ...board, ...rules })),
        );
      }
    }, 200);
  });

  test('is plain JSON', () => {
    forAnyGame(({ layout, rules, moves }) => {
      const game = play({ layout, ...rules }, ...moves);
      expect(JSON.parse(JSON.stringify(game))).toStrictEqual(game);
    }, 200);
  });
});
