import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explainCell } from '../../solver.ts';
import { allLayouts, pointsOf, sharesOf } from '../../testing/oracle.ts';
import { mark, play, reveal } from '../../testing/play.ts';
import { codeOf, position, smallPositions } from '../../testing/positions.ts';
import { checkProof } from '../../testing/proof-checker.ts';

const at = (x, y = 0) => ({ x, y });
const kindsOf = (hint) => hint.steps.map(({ kind }) => kind);

test('a cell is explained just if all the layouts agree on it, and every step follows', () => {
  fc.assert(
    fc.property(smallPositions, (view) => {
      const shares = sharesOf(allLayouts(view));
      const shareOf = ({ x, y }) => shares[y * view.width + x];
      for (const cell of pointsOf(view.rows)) {
        const hint = explainCell(view, cell);
        const isProven = !/\d/.test(view.rows[cell.y][cell.x]) && shareOf(cell) % 1 === 0;
        expect(hint !== undefined).toBe(isProven);
        if (!hint) continue;
        expect(shareOf(cell) ? hint.mines : hint.safe).toContainEqual(cell);
        checkProof(view, hint, (mine) => shareOf(mine) === 1);
      }
    }),
    { seed: 6, numRuns: 200 },
  );
});

test('a mine without a flag is shown before it is used', () => {
  expect(kindsOf(explainCell(position(2, '1.1...'), at(3)))).toEqual(['mines', 'safe']);
  expect(kindsOf(explainCell(position(2, '1F1...'), at(3)))).toEqual(['safe']);
});

test('the proof stops at the cell, though its numbers decide more', () => {
  const hint = explainCell(position(4, '....', '.41.', '....'), at(3));
  expect(hint).toMatchObject({ kind: 'twoNumbers', safe: [at(3)], mines: [] });
  expect(kindsOf(hint)).toEqual(['atLeast', 'safe']);
});

test('a flag is no proof of itself, and a wrong one is pointed out', () => {
  expect(explainCell(position(2, '1F1F..'), at(1))).toMatchObject({ mines: [at(1)], knownMines: [] });
  expect(explainCell(position(2, '1F1F..'), at(3))).toMatchObject({ safe: [at(3)], wrongFlags: [at(3)] });
  expect(explainCell(position(1, 'F1.'), at(0))).toBeUndefined();
});

test('a lost game explains the mine that ended it', () => {
  const lost = play(['.*..*.'], reveal(0, 0), mark(4, 0), reveal(1, 0));
  expect(explainCell(lost.view, at(1))).toMatchObject({ pattern: 'full', mines: [at(1)] });
});

test('on a board of a million cells, the numbers nearby explain a cell, or else it says why not', () => {
  const rows = Array.from({ length: 1000 }, (_, y) => (y === 1 ? '2.42' : '').padEnd(1000, '.'));
  const huge = position(200_000, ...rows);
  expect(explainCell(huge, at(4)).kind).toBe('severalNumbers');
  expect(codeOf(() => explainCell(huge, at(500, 500)))).toBe('too-large');
});

test.each([
  [undefined, 'cell must be { x, y }'],
  [at(3), 'cell.x must be a whole number from 0 to 2'],
  [{ x: 0, y: '0' }, 'cell.y must be'],
])('the cell %j is refused', (cell, message) => {
  expect(codeOf(() => explainCell(position(1, '.1.'), cell))).toBe('invalid-option');
  expect(() => explainCell(position(1, '.1.'), cell)).toThrow(message);
});

test('a bad position and a small budget are refused as in a hint', () => {
  expect(codeOf(() => explainCell(position(1, '2..'), at(1)))).toBe('impossible-position');
  expect(codeOf(() => explainCell(null, at(1)))).toBe('invalid-position');
  expect(codeOf(() => explainCell(position(1, '1..'), at(1), { budget: 5 }))).toBe('over-budget');
});
