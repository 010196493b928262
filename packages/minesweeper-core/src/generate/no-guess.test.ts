import { expect, test } from 'vitest';
import { dealMines, protectedCells } from '../board/deal.ts';
import { checkLayout, layoutOf, uncover, uncoverLayout } from '../board/layout.ts';
import { createRandom } from '../board/random.ts';
import { gameReducer, layoutRequest, levels } from '../index.ts';
import { generateNoGuess } from '../solver.ts';
import { clearsByLogic } from '../testing/logician.ts';
import { play, reveal } from '../testing/play.ts';
import { codeOf } from '../testing/positions.ts';

const start = { x: 3, y: 3 };

test('the checker of these tests refuses a coin toss, and accepts a deduction from the mine count', () => {
  expect(clearsByLogic(['...*', '....'], { x: 0, y: 0 })).toBe(false);
  expect(clearsByLogic(['..*.'], { x: 0, y: 0 })).toBe(true);
});

test.each([
  [9, 9, 10, 20],
  [9, 9, 35, 10],
  [16, 16, 40, 10],
  [30, 16, 99, 10],
  [30, 16, 170, 5],
  [100, 100, 2000, 1],
  [40, 1, 5, 5],
  [4, 4, 0, 1],
])('logic alone clears %i × %i with %i mines from an opening', (width, height, mines, boards) => {
  for (let seed = 0; seed < boards; seed++) {
    const first = { x: (seed * 7) % width, y: (seed * 3) % height };
    const layout = generateNoGuess({ width, height, mines, seed, start: first });
    expect(checkLayout(layout)).toEqual({ width, height, mines });
    expect(uncoverLayout(layout)[first.y][first.x]).toBe('0');
    expect(clearsByLogic(layout, first)).toBe(true);
  }
});

test('a seed makes one board, and another seed another', () => {
  const make = (seed) => generateNoGuess({ width: 30, height: 16, mines: 170, seed, start });
  expect(make(1)).toEqual(make('1'));
  expect(make(1)).not.toEqual(make(2));
});

test.each(Object.keys(levels))('on %s, the board is the first fair deal that needs no guess', (level) => {
  const size = levels[level];
  for (let seed = 0; seed < 6; seed++) {
    const layout = generateNoGuess({ ...size, seed, start });
    const random = createRandom(String(seed));
    const free = protectedCells(size, start, 'opening');
    let dealt;
    do dealt = layoutOf(uncover(size.width, size.height, dealMines(size, free, random)));
    while (!clearsByLogic(dealt, start));
    expect(layout).toEqual(dealt);
  }
});

test('the request of a waiting game is answered as it is', () => {
  const waiting = play({ difficulty: 'expert', noGuess: true, seed: 1 }, reveal(5, 5));
  const request = layoutRequest(waiting);
  const game = gameReducer(waiting, { type: 'deal', key: request.key, layout: generateNoGuess(request) });
  expect(game.view.rows[5][5]).toBe('0');
});

test.each([
  ['no room for an opening', { width: 9, height: 9, mines: 73 }, undefined],
  ['no layout without a coin toss', { width: 3, height: 2, mines: 1, start: { x: 0, y: 0 } }, undefined],
  ['too small a budget', levels.expert, 1000],
])('a board with %s fails in bounded steps', (_, size, budget) => {
  const make = () => generateNoGuess({ seed: 1, start, ...size }, { budget });
  expect(codeOf(make)).toBe('no-guess-failed');
});

test.each([
  ['invalid-option', { seed: undefined }],
  ['invalid-option', { start: undefined }],
  ['invalid-option', { start: { x: 0, y: 9 } }],
  ['invalid-mines', { mines: 81 }],
  ['too-large', { width: 1000, height: 1000 }],
])('a bad request is refused with %s: %o', (code, change) => {
  expect(codeOf(() => generateNoGuess({ ...levels.beginner, seed: 1, start, ...change }))).toBe(code);
});
