import { describe, expect, test } from 'vitest';
import { levels, MAX_SOLVER_CELLS } from './index.ts';
import { bestMoves, findHint, generateNoGuess, inSteps, mineProbabilities } from './solver.ts';
import { codeOf, position, scattered } from './testing/positions.ts';

describe.each(Object.entries({ mineProbabilities, bestMoves, findHint }))('%s', (_, solve) => {
  test.each([
    ['invalid-position', 'position must be', null],
    ['invalid-size', 'width must be', { ...position(1, '..'), width: 0 }],
    ['invalid-mines', 'mines must be', position(2, '..')],
    ['invalid-position', 'rows must be an array', { ...position(1, '..'), rows: '..' }],
    ['invalid-position', 'rows.length must be 2', { ...position(1, '..'), height: 2 }],
    ['invalid-position', 'rows[1] must be a string of 2 cells', position(1, '..', '.')],
    ['invalid-position', 'rows[0][1] must be a digit', position(1, '.9')],
    ['impossible-position', 'No layout fits', position(1, '2..')],
    ['impossible-position', 'No layout fits', position(0, '1..')],
    ['impossible-position', 'No layout fits', position(2, '12', '..')],
  ])('refuses with %s: %s', (code, message, bad) => {
    expect(codeOf(() => solve(bad))).toBe(code);
    expect(() => solve(bad)).toThrow(message);
  });

  test('stops at its budget', () => {
    expect(codeOf(() => solve(scattered(levels.expert, 1, 30), { budget: 100 }))).toBe('over-budget');
    expect(codeOf(() => solve(position(1, '..'), { budget: -1 }))).toBe('invalid-option');
  });

  test('works up to the stated size, and says so past it', () => {
    const covered = (height) => position(10, ...Array(height).fill('.'.repeat(100)));
    expect(codeOf(() => solve(covered(MAX_SOLVER_CELLS / 100)))).toBe('no error');
    expect(codeOf(() => solve(covered(MAX_SOLVER_CELLS / 100 + 1)))).toBe('too-large');
  });
});

test('a position too tangled to count still has its local hints and safe cells', () => {
  const tangled = scattered({ width: 100, height: 100, mines: 3000 }, 1, 40);
  expect(codeOf(() => mineProbabilities(tangled))).toBe('over-budget');
  expect(findHint(tangled).kind).toBe('oneNumber');
  expect(bestMoves(tangled).length).toBeGreaterThan(100);
});

test('calls in steps may be interleaved or dropped, and end as the plain calls do', () => {
  const tangled = scattered({ width: 100, height: 100, mines: 2000 }, 3, 10);
  const request = { width: 100, height: 100, mines: 2000, seed: 1, start: { x: 0, y: 0 } };
  const running = [inSteps.mineProbabilities(tangled), inSteps.generateNoGuess(request)];
  const results = [];
  const pauses = [0, 0];
  while (!results[0] || !results[1]) {
    for (const [index, steps] of running.entries()) {
      if (results[index]) continue;
      const { done, value } = steps.next();
      if (done) results[index] = value;
      else pauses[index]++;
      mineProbabilities(position(1, '.1.1.'));
      if (pauses[index] === 1) inSteps.mineProbabilities(tangled).next();
    }
  }
  expect(Math.min(...pauses)).toBeGreaterThan(0);
  expect(results).toEqual([mineProbabilities(tangled), generateNoGuess(request)]);
});
