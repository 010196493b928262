import { describe, expect, test } from 'vitest';
import { createGame, gameLayout, gameReducer, levels } from '../index.ts';
import { findHint, generateNoGuess, rateLayout } from '../solver.ts';
import { clearsByLogic } from '../testing/logician.ts';
import { mark, reveal } from '../testing/play.ts';
import { codeOf } from '../testing/positions.ts';

const start = { x: 3, y: 3 };
const GRADES = ['easy', 'medium', 'hard'];

/** The grade as it is defined: by the hints of a player who follows them. */
function gradeByHints(layout) {
  const kinds = new Set();
  let game = gameReducer(createGame({ layout }), reveal(start.x, start.y));
  while (game.view.status === 'playing') {
    const { kind, safe, mines } = findHint(game.view, { budget: 3_000_000 });
    if (kind === 'guess') return 'guess';
    kinds.add(kind);
    game = [...safe.map(({ x, y }) => reveal(x, y)), ...mines.map(({ x, y }) => mark(x, y))].reduce(
      gameReducer,
      game,
    );
  }
  kinds.delete('oneNumber');
  return kinds.has('severalNumbers') ? 'hard' : kinds.size > 0 ? 'medium' : 'easy';
}

test('a rating is the grade of the hints that a player would get', () => {
  const difficulty = { width: 7, height: 6, mines: 9 };
  const ratings = Array.from({ length: 250 }, (_, seed) => {
    const layout = gameLayout(gameReducer(createGame({ difficulty, seed }), reveal(start.x, start.y)));
    const { logic } = rateLayout(layout, start);
    expect(logic).toBe(gradeByHints(layout));
    return logic;
  });
  expect(new Set(ratings)).toEqual(new Set([...GRADES, 'guess']));
});

test('a cell that only the mine count frees makes a board medium', () => {
  expect(rateLayout(['..*'], { x: 0, y: 0 })).toEqual({ logic: 'easy' });
  expect(rateLayout(['..*.'], { x: 0, y: 0 })).toEqual({ logic: 'medium' });
});

describe.each(GRADES)('a board that is asked to be %s is', (logic) => {
  test.each(Object.keys(levels))('on %s', (level) => {
    const layouts = [1, 2, 3, 4].map((seed) => generateNoGuess({ ...levels[level], seed, start, logic }));
    expect(layouts.map((layout) => rateLayout(layout, start).logic)).toEqual(Array(4).fill(logic));
    expect(gradeByHints(layouts[0])).toBe(logic);
    expect(clearsByLogic(layouts[1], start)).toBe(true);
  });

  test.each([
    ['dense', { width: 30, height: 16, mines: 140 }],
    ['large', { width: 60, height: 60, mines: 740 }],
  ])('where it is so %s that it needs repairs', (_, size) => {
    expect(rateLayout(generateNoGuess({ ...size, seed: 1, start, logic }), start)).toEqual({ logic });
  });
});

test('a grade that cannot be had is an error, and never a board of another grade', () => {
  const request = { width: 9, height: 9, mines: 1, seed: 1, start, logic: 'hard' };
  expect(codeOf(() => generateNoGuess(request))).toBe('no-guess-failed');
  expect(() => generateNoGuess({ ...request, mines: 10 }, { budget: 1000 })).toThrow('that is hard');
  expect(() => generateNoGuess({ ...request, logic: 'evil' })).toThrow('logic must be one of');
});

test('a rating refuses bad input, and does not call a board a guess for want of steps', () => {
  expect(codeOf(() => rateLayout(['.x'], start))).toBe('invalid-layout');
  expect(() => rateLayout(['.*'], start)).toThrow('start.x must be');
  expect(() => rateLayout(['.*'], { x: 1, y: 0 })).toThrow('must be safe');
  const layout = generateNoGuess({ ...levels.expert, seed: 1, start, logic: 'hard' });
  for (let budget = 0; budget < 100_000; budget += 2500) {
    expect(['over-budget', 'no error']).toContain(
      codeOf(() => expect(rateLayout(layout, start, { budget }).logic).toBe('hard')),
    );
  }
});
