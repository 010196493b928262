import { describe, expect, test } from 'vitest';
import {
  createGame,
  gameLayout,
  gameMoves,
  gameOptions,
  gameReducer,
  layoutRequest,
  loadGame,
  saveGame,
} from '../index.ts';
import { failureOf } from '../testing/failure.ts';
import { chord, mark, play, reveal } from '../testing/play.ts';

const layout = ['*...', '....', '...*'];
const start = { x: 3, y: 0 };
const opened = ['.100', '.111', '....'];

describe('the start cell', () => {
  test('takes the first reveal, wherever that is made, and no later one', () => {
    const game = play({ layout, start }, reveal(0, 0));
    expect(game.view.rows).toEqual(opened);
    expect(gameMoves(game)).toEqual([{ type: 'reveal', ...start, timeMs: 0 }]);
    expect(gameReducer(game, reveal(0, 0)).view.status).toBe('lost');
  });

  test('takes a first reveal on a flag too, which stays', () => {
    expect(play({ layout, start }, mark(0, 0), reveal(0, 0)).view.rows).toEqual(['F100', '.111', '....']);
  });

  test('takes no mark, and no reveal off the board', () => {
    const game = play({ layout, start });
    for (const action of [mark(3, 0), reveal(4, 0)]) expect(gameReducer(game, action)).toBe(game);
  });

  test('is in the view until the first reveal, and again after an undo, a retry or a new game', () => {
    expect(play({ seed: 1, start }, mark(0, 0)).view.start).toEqual(start);
    const game = play({ seed: 1, start }, reveal(8, 8));
    expect(game.view).not.toHaveProperty('start');
    for (const type of ['undo', 'retry', 'newGame']) {
      const again = gameReducer(game, { type });
      expect(again.view.start).toEqual(start);
      expect(gameMoves(gameReducer(again, reveal(5, 5)))).toMatchObject([start]);
    }
  });

  test.each(['opening', 'safe', 'any'])(
    'with a seed, deals everyone one board, and is safe: %s',
    (firstClick) => {
      for (let seed = 0; seed < 50; seed++) {
        const options = { difficulty: { width: 5, height: 5, mines: 12 }, seed, firstClick };
        const [a, b] = [reveal(0, 4), reveal(2, 2)].map((move) => play({ ...options, start }, move));
        expect(a).toEqual(b);
        expect(a.view.status).not.toBe('lost');
        const plain = play(options, reveal(start.x, start.y));
        if (plain.view.status !== 'lost') expect(gameLayout(a)).toEqual(gameLayout(plain));
      }
    },
  );

  test('is where a no-guess board is asked for, and comes back if none is dealt', () => {
    const waiting = play(
      { difficulty: { width: 4, height: 3, mines: 2 }, noGuess: true, start },
      reveal(0, 0),
    );
    const { key, ...request } = layoutRequest(waiting);
    expect([request.start, waiting.view.start]).toEqual([start, undefined]);
    expect(layoutRequest(loadGame(saveGame(waiting)))).toEqual(layoutRequest(waiting));
    expect(gameReducer(waiting, { type: 'dealFailed', key }).view).toMatchObject({ status: 'ready', start });
    const { view } = gameReducer(waiting, { type: 'deal', key, layout });
    expect([view.rows, view.start]).toEqual([opened, undefined]);
  });

  test('of a position comes before any chord', () => {
    const game = play({ layout, position: ['F1..', '....', '....'], start: { x: 0, y: 2 } });
    expect(gameReducer(game, chord(1, 0))).toBe(game);
    expect(gameReducer(game, reveal(3, 2)).view.rows).toEqual(['F1..', '111.', '001.']);
  });

  test.each([
    [{ start: null }, 'start must be a cell, as { x, y }, but is null.'],
    [{ start: [1, 2] }, 'start must be a cell, as { x, y }, but is an array.'],
    [{ start: { x: 9, y: 0 } }, 'start.x must be a whole number from 0 to 8, but is 9.'],
    [{ start: { x: 0, y: '1' } }, 'start.y must be a whole number from 0 to 8, but is "1".'],
    [{ layout, start: { x: 3, y: 2 } }, 'but x 3, y 2 is a mine in the layout.'],
    [{ layout, start, position: opened }, 'but x 3, y 0 is open in the position.'],
    [{ layout, start, position: ['...F', '....', '....'] }, 'but x 3, y 0 is flagged in the position.'],
  ])('is checked: %j', (options, message) => {
    const failure = failureOf(() => createGame(options));
    expect(failure).toMatch(/^invalid-option: start/);
    expect(failure).toContain(message);
  });
});

describe('a start and a position', () => {
  const options = { layout, position: opened, start: { x: 0, y: 2 }, seed: 1 };
  const next = (changes) => gameOptions(play(options, { type: 'newGame', options: changes }));

  test('stay through a change of rules, and go with a new size or layout', () => {
    expect(next({ winByFlags: true })).toMatchObject({ position: opened, start: options.start });
    for (const changes of [{ difficulty: 'expert' }, { layout }]) {
      expect(next(changes)).not.toHaveProperty('start');
      expect(next(changes)).not.toHaveProperty('position');
    }
  });

  test.each(['start', 'position'])("do not carry over into another game's whole options: %s", (name) => {
    const wanted = gameOptions(createGame({ ...options, [name]: undefined }));
    expect(next(wanted)).toStrictEqual(wanted);
    expect(next(JSON.parse(JSON.stringify(wanted)))).toStrictEqual(wanted);
  });

  test('are plain JSON, and copies of what was given', () => {
    const given = structuredClone(options);
    const game = createGame(given);
    given.start.x = 1;
    given.position.pop();
    expect(JSON.parse(JSON.stringify(game))).toStrictEqual(createGame(options));
  });
});
