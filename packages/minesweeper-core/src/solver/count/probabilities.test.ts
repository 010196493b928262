import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levels } from '../../index.ts';
import { mineProbabilities } from '../../solver.ts';
import { allLayouts, sharesOf } from '../../testing/oracle.ts';
import { codeOf, position, scattered, smallPositions } from '../../testing/positions.ts';

const data = process.env.MINESWEEPER_DATA;
const sum = (values) => values.reduce((a, b) => a + b, 0);
const largestGap = (found, right) => Math.max(...right.map((value, cell) => Math.abs(found[cell] - value)));
const certainty = (values) => Array.from(values, (value) => (value === 0 || value === 1 ? value : 'open'));

test.skipIf(!data).each(['from-play', 'hard'])('the reference positions of %s agree to 1e-9', (name) => {
  const lines = readFileSync(`${data}/positions/${name}.jsonl`, 'utf8').trim().split('\n');
  expect(lines.length).toBeGreaterThan(10);
  for (const reference of lines.map((line) => JSON.parse(line))) {
    expect(largestGap(mineProbabilities(reference), reference.probabilities)).toBeLessThan(1e-9);
  }
});

test('a probability is the share of all layouts, and exactly 0 or 1 only where they all agree', () => {
  fc.assert(
    fc.property(smallPositions, (small) => {
      const [found, right] = [mineProbabilities(small), sharesOf(allLayouts(small))];
      expect(largestGap(found, right)).toBeLessThan(1e-12);
      expect(certainty(found)).toEqual(certainty(right));
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('a position is impossible exactly when no layout fits it', () => {
  fc.assert(
    fc.property(smallPositions, fc.nat(), fc.nat(3), (small, place, number) => {
      const [x, y] = [place % small.width, place % small.height];
      const rows = small.rows.with(y, [...small.rows[y]].with(x, String(number)).join(''));
      const changed = { ...small, rows };
      const outcome = allLayouts(changed).length === 0 ? 'impossible-position' : 'no error';
      expect(codeOf(() => mineProbabilities(changed))).toBe(outcome);
    }),
    { seed: 2, numRuns: 400 },
  );
});

test('the mine count decides between layouts that fit the numbers', () => {
  expect([...mineProbabilities(position(1, '.1.1.'))]).toEqual([0, 0, 1, 0, 0]);
  expect([...mineProbabilities(position(2, '.1.1.'))]).toEqual([1, 0, 0, 0, 1]);
  expect(codeOf(() => mineProbabilities(position(3, '.1.1.')))).toBe('impossible-position');
});

test('marks, and the mines shown after a loss, count as covered cells', () => {
  for (const row of ['F1?', 'X1!', '*1.'])
    expect([...mineProbabilities(position(1, row))]).toEqual([0.5, 0, 0.5]);
});

test('a board with more layouts than a double can hold is still exact', () => {
  const rows = Array.from({ length: 100 }, (_, y) => (y === 0 ? '1' : '.').padEnd(100, '.'));
  const found = mineProbabilities(position(5000, ...rows));
  expect(found[1]).toBeCloseTo(1 / 3, 12);
  expect(found[9999]).toBeCloseTo(4999 / 9996, 12);
});

/** 300 pairs of 1s. Each holds one mine in the 3 cells that it shares, or two in the 10 that it does not. */
function pairsOfOnes(mines) {
  const rows = Array.from({ length: 45 }, (_, y) => (y % 3 === 1 ? '.1.1.' : '.....').repeat(20));
  return position(mines, ...rows);
}

test('a mine count at the very end of its range decides every region', () => {
  const [shared, own] = [102, 100];
  const [fewest, most] = [300, 600].map((mines) => mineProbabilities(pairsOfOnes(mines)));
  expect([fewest[own], most[shared]]).toEqual([0, 0]);
  expect(fewest[shared]).toBeCloseTo(1 / 3, 12);
  expect(most[own]).toBeCloseTo(1 / 5, 12);
});

test('the probabilities of a tangled position add up to its mines', () => {
  const found = mineProbabilities(scattered(levels.expert, 1, 30));
  expect(sum(found)).toBeCloseTo(99, 9);
});

test('a very long region is exact, and one with more layouts than a double can hold is refused', () => {
  const chain = (numbers) => {
    const edge = '.'.repeat(2 * numbers + 1);
    return position(2.5 * numbers, edge, `${'.4'.repeat(numbers)}.`, edge);
  };
  expect(sum(mineProbabilities(chain(230)))).toBeCloseTo(575, 9);
  expect(codeOf(() => mineProbabilities(chain(498)))).toBe('over-budget');
});
