import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutOf } from '../board/layout.ts';
import { gameReducer } from '../index.ts';
import { play, reveal } from '../testing/play.ts';

const deal = (options, x, y) => layoutOf(play(options, reveal(x, y)).uncovered);

test('a seed deals one board, as a number or as text, and another seed another', () => {
  expect(deal({ seed: 1 }, 4, 4)).toEqual(deal({ seed: '1' }, 4, 4));
  expect(deal({ seed: 1 }, 4, 4)).not.toEqual(deal({ seed: 2 }, 4, 4));
});

test('a stored seed deals the same board in every release', () => {
  expect(deal({ seed: 'golden' }, 4, 4)).toMatchInlineSnapshot(`
    [
      ".........",
      "...*....*",
      "**...*...",
      "......*..",
      ".........",
      "..*...*..",
      "..*..*...",
      ".........",
      ".........",
    ]
  `);
});

test('the first click is an opening wherever the mines leave room, and safe otherwise', () => {
  const side = fc.integer({ min: 1, max: 7 });
  const check = (width, height, [a, b, c], seed) => {
    const [x, y, mines] = [a % width, b % height, c % (width * height)];
    const block =
      (Math.min(x + 2, width) - Math.max(x - 1, 0)) * (Math.min(y + 2, height) - Math.max(y - 1, 0));
    const game = play({ difficulty: { width, height, mines }, seed }, reveal(x, y));
    expect(game.view.rows[y][x]).toMatch(mines <= width * height - block ? /0/ : /[1-8]/);
    expect(game.uncovered.join('').replace(/\d/g, '')).toHaveLength(mines);
  };
  fc.assert(fc.property(side, side, fc.tuple(fc.nat(), fc.nat(), fc.nat()), fc.string(), check), {
    seed: 3,
    numRuns: 1000,
  });
});

test.each([75, 80])('9 × 9 with %i mines has a safe first click, game after game', (mines) => {
  let game = play({ difficulty: { width: 9, height: 9, mines }, seed: 1 });
  for (let round = 0; round < 50; round++) {
    game = gameReducer(game, reveal(4, 4));
    expect(game.view.rows[4][4]).toMatch(/\d/);
    game = gameReducer(game, { type: 'newGame' });
  }
});

test('the densest large board is dealt', () => {
  const game = play({ difficulty: { width: 1000, height: 1000, mines: 999_999 }, seed: 1 }, reveal(0, 0));
  expect(game.view.status).toBe('won');
});

// `limit` is the chi-squared value that a fair dealer passes 999 times in 1,000.
test.each([
  { firstClick: 'any', width: 3, height: 2, mines: 2, layouts: 15, limit: 36.1 },
  { firstClick: 'safe', width: 3, height: 3, mines: 5, layouts: 56, limit: 93.2 },
  { firstClick: 'opening', width: 4, height: 4, mines: 3, layouts: 35, limit: 65.2 },
])(
  'with $firstClick each of the $layouts allowed layouts is equally likely',
  ({ firstClick, layouts, limit, ...difficulty }) => {
    const expected = 200;
    const seen = new Map();
    for (let seed = 0; seed < layouts * expected; seed++) {
      const layout = deal({ difficulty, firstClick, seed }, 1, 1).join();
      seen.set(layout, (seen.get(layout) ?? 0) + 1);
    }
    expect(seen.size).toBe(layouts);
    expect(
      [...seen.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0),
    ).toBeLessThan(limit);
  },
);
