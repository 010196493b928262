import { expect, test } from 'vitest';
import { riskOf } from './region-count.ts';
import { convolve, fallingChoices, ratio, toBigCounts } from './big-counts.ts';

test('counts far beyond a double keep their precision', () => {
  // Choosing 4,000 of 9,000 is choosing them from two halves.
  const half = fallingChoices(4500, 4000, 4001);
  expect(ratio(convolve(half, half), 4000, fallingChoices(9000, 4000, 1))).toBeCloseTo(1, 11);
});

test('a chance too small for a double is not taken for a proof', () => {
  const tiny = ratio(toBigCounts([1]), 0, fallingChoices(9000, 4000, 1));
  expect(riskOf(tiny, 1)).toBeGreaterThan(0);
  expect(riskOf(1, tiny)).toBeLessThan(1);
});
