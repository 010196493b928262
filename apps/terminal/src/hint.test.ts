import { explainCell, findHint } from 'minesweeper-core/solver';
import { expect, test } from 'vitest';
import { describeHint } from './hint.ts';

const position = (mines, ...rows) => ({ width: rows[0].length, height: rows.length, mines, rows });

test('a hint names its pattern, and prints each step with its cells', () => {
  expect(describeHint(findHint(position(2, '...', '222', '1F1')))).toMatchInlineSnapshot(`
    "Safe: row 1, column 3.
    This follows from the numbers at row 2, column 1; row 2, column 2, which make a reduction.
    1. The 2 at row 2, column 1 needs 2 - 1 = 1 more mine. Group A (row 1, column 1; row 1, column 2) must hold exactly 1.
    2. The 2 at row 2, column 2 needs 2 - 1 = 1 more mine. A holds exactly 1. So row 1, column 3 is safe."
  `);
});

test('the steps under a supposition are indented', () => {
  const view = position(10, 'FF..FF', '..44.3', '..4F..', '1....1', '.1..1.');
  expect(describeHint(explainCell(view, { x: 0, y: 4 }))).toMatchInlineSnapshot(`
    "Safe: row 5, column 1.
    This follows from the numbers at row 3, column 3; row 4, column 1; row 5, column 2, which make a chain.
    1.   Suppose there is a mine at row 5, column 1.
    2.   The 1 at row 4, column 1 has all its mines. So these are safe: row 3, column 1; row 3, column 2; row 4, column 2.
    3.   The 1 at row 5, column 2 has all its mines. So these are safe: row 4, column 3; row 5, column 3.
    4.   The 4 at row 3, column 3 needs 4 mines. With 3 cells left, that is too few.
    5. That cannot be. So row 5, column 1 is safe."
  `);
});

test('the mine count shows its sum', () => {
  expect(describeHint(findHint(position(2, '.1...F1')))).toMatchInlineSnapshot(`
    "Safe: row 1, column 4; row 1, column 5.
    This follows from the count of mines left and the number at row 1, column 2.
    1. The board needs 2 - 1 = 1 more mine.
    2. The 1 at row 1, column 2 needs 1 mine. Group A (row 1, column 1; row 1, column 3) must hold exactly 1.
    3. The board needs 2 - 1 = 1 more mine. A holds exactly 1. So these are safe: row 1, column 4; row 1, column 5."
  `);
});
