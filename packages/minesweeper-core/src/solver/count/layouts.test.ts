import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberLayout } from '../../index.ts';
import { drawLayout } from '../../solver.ts';
import { chiSquareExcess } from '../../testing/evenness.ts';
import { allLayouts } from '../../testing/oracle.ts';
import { codeOf, position, scattered, smallPositions } from '../../testing/positions.ts';

const bits = (layout) => layout.join('').replaceAll('*', '1').replaceAll('.', '0');

test.each([
  ['one region and an interior', position(4, '1...', '.2..', '....')],
  ['regions that trade mines with each other', position(4, '.1.1...1.1.', '...........')],
  ['groups of several cells', position(5, '....', '.32.', '....')],
])('every layout is drawn equally often: %s', (_, view) => {
  const all = allLayouts(view).map((layout) => layout.join(''));
  const drawn = Array.from({ length: 30 * all.length }, (__, seed) =>
    bits(drawLayout({ position: view, seed })),
  );
  expect(new Set(drawn)).toEqual(new Set(all));
  expect(chiSquareExcess(drawn, all)).toBeLessThan(4);
});

test('a draw has the cells as asked, and there is none only where no layout has', () => {
  fc.assert(
    fc.property(smallPositions, fc.nat(), fc.nat(), (view, a, b) => {
      const [mine, safe] = [a, b].map((n) => n % (view.width * view.height));
      const point = (cell) => ({ x: cell % view.width, y: Math.floor(cell / view.width) });
      const fitting = allLayouts(view).filter((layout) => layout[mine] && !layout[safe]);
      const drawn = drawLayout({ position: view, seed: a, mines: [point(mine)], safe: [point(safe)] });
      expect(fitting.length > 0 ? fitting.map((layout) => layout.join('')) : [undefined]).toContain(
        drawn && bits(drawn),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a draw fits a position whose layouts no double can count', () => {
  const view = scattered({ width: 100, height: 100, mines: 2000 }, 3, 10);
  const numbers = numberLayout(drawLayout({ position: view, seed: 1 }));
  expect(numbers.join('').split('*')).toHaveLength(2001);
  expect(view.rows.map((row, y) => row.replace(/\d/g, (_, x) => numbers[y][x]))).toEqual(view.rows);
});

test('a bad request is refused by name', () => {
  const view = position(1, '..');
  expect(codeOf(() => drawLayout(undefined))).toBe('invalid-position');
  expect(() => drawLayout({ position: view })).toThrow('seed must be');
  expect(() => drawLayout({ position: view, seed: 1, safe: [{ x: 2, y: 0 }] })).toThrow('safe[0].x must be');
});
