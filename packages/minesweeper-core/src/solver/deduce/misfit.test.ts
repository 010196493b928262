import { expect, test } from 'vitest';
import { createRandom } from '../../board/random.ts';
import { overwrite } from '../../board/rows.ts';
import { levels } from '../../index.ts';
import { findContradiction, findHint, mineProbabilities } from '../../solver.ts';
import { allLayouts, pointsOf, sharesOf } from '../../testing/oracle.ts';
import { codeOf, position, scattered } from '../../testing/positions.ts';

const at = (...places) => places.map(([x, y]) => ({ x, y }));

test('a position that a layout fits has no contradiction', () => {
  expect(findContradiction(position(2, '...', '121'))).toBeUndefined();
});

test('a number with too few covered cells contradicts itself', () => {
  expect(findContradiction(position(2, '1.3.'))).toEqual({ kind: 'numbers', numbers: at([2, 0]), flags: [] });
  expect(findContradiction(position(1, '10.')).numbers).toEqual(at([0, 0]));
});

test('only the numbers that clash are named', () => {
  expect(findContradiction(position(3, '......', '111132')).numbers).toEqual(at([3, 1], [4, 1]));
});

test('a mine count that the numbers do not allow gets their range', () => {
  expect(findContradiction(position(1, '.2...'))).toEqual({ kind: 'mineCount', fewest: 2, most: 4 });
  expect(findContradiction(position(3, '.1..'))).toEqual({ kind: 'mineCount', fewest: 1, most: 2 });
});

test('flags that count as mines are certain, prove other cells, and can be the contradiction', () => {
  const trusted = (...drawn) => ({ ...position(...drawn), flagsAreMines: true });
  expect([...mineProbabilities(trusted(2, 'F1...'))]).toEqual([1, 0, 0, 0.5, 0.5]);
  expect(findHint(trusted(2, 'F1...'))).toMatchObject({ safe: at([2, 0]), knownMines: at([0, 0]) });
  expect(findContradiction(position(2, 'F1F.F'))).toBeUndefined();
  expect(findContradiction(trusted(2, 'F1F.F'))).toEqual({
    kind: 'numbers',
    numbers: at([1, 0]),
    flags: at([0, 0], [2, 0]),
  });
  expect(findContradiction(trusted(1, 'F.F'))).toEqual({ kind: 'mineCount', fewest: 2, most: 3 });
});

/** A real position with one number or the total mistyped, or neither. */
function mistyped(size, seed, opened) {
  const random = createRandom(`typo ${seed}`);
  const real = scattered(size, seed, opened, 40);
  const numbers = pointsOf(real.rows).filter(({ x, y }) => /\d/.test(real.rows[y][x]));
  if (numbers.length === 0 || random(4) === 0) return { ...real, mines: random(size.mines + 4) };
  const { x, y } = numbers[random(numbers.length)];
  const typo = String(Math.abs(Number(real.rows[y][x]) + 1 - 2 * random(2)));
  return { ...real, rows: real.rows.with(y, overwrite(real.rows[y], x, typo)) };
}

test('every answer is what listing all the layouts gives, and no number can be left out', () => {
  const seen = new Set();
  for (let seed = 0; seed < 400; seed++) {
    const given = { ...mistyped({ width: 5, height: 3, mines: 4 }, seed, 60), flagsAreMines: seed % 2 === 0 };
    const flags = pointsOf(given.rows).filter(({ x, y }) => given.rows[y][x] === 'F');
    const knownMines = given.flagsAreMines ? flags : [];
    const layouts = allLayouts(given, { knownMines });
    const found = findContradiction(given);
    seen.add(found?.numbers?.length ?? found?.kind);
    expect(found === undefined).toBe(layouts.length > 0);
    if (!found) {
      expect([...mineProbabilities(given)]).toEqual(
        sharesOf(layouts).map((share) => expect.closeTo(share, 9)),
      );
    } else if (found.kind === 'mineCount') {
      const fits = (mines) => allLayouts({ ...given, mines }, { knownMines }).length > 0;
      expect([found.fewest - 1, found.fewest, found.most, found.most + 1].map(fits)).toEqual([
        false,
        true,
        true,
        false,
      ]);
    } else {
      const fits = (numbers) =>
        allLayouts(given, { numbers, knownMines: found.flags, mineCount: false }).length > 0;
      expect(fits(found.numbers)).toBe(false);
      expect(found.numbers.every((_, i) => fits(found.numbers.toSpliced(i, 1)))).toBe(true);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining([undefined, 'mineCount', 1, 2, 3]));
});

test('on expert it agrees with the probabilities', () => {
  for (let seed = 0; seed < 30; seed++) {
    const given = mistyped(levels.expert, seed, 70);
    const expected = findContradiction(given) ? 'impossible-position' : 'no error';
    expect(codeOf(() => mineProbabilities(given))).toBe(expected);
  }
});

test('it has the limits of the other calls', () => {
  expect(codeOf(() => findContradiction(position(1, '.9')))).toBe('invalid-position');
  expect(codeOf(() => findContradiction(position(1, ...Array(101).fill('.'.repeat(100)))))).toBe('too-large');
  expect(codeOf(() => findContradiction(scattered(levels.expert, 1, 30), { budget: 100 }))).toBe(
    'over-budget',
  );
});
