import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { drawBoard } from './board.ts';

const rows = ['012345678.F'];

test('where the numbers of the columns do not fit side by side, their digits are stacked', () => {
  expect(drawBoard(rows, { columns: 35, hasColour: false }).split('\n')).toEqual([
    '    1  2  3  4  5  6  7  8  9 10 11',
    '1   0  1  2  3  4  5  6  7  8  .  F',
  ]);
  expect(drawBoard(rows, { columns: 34, hasColour: false }).split('\n')).toEqual([
    '                     1 1',
    '   1 2 3 4 5 6 7 8 9 0 1',
    '1  0 1 2 3 4 5 6 7 8 . F',
  ]);
});

test('each number has a colour of its own, which moves nothing', () => {
  const [plain, coloured] = [false, true].map((hasColour) => drawBoard(rows, { columns: 80, hasColour }));
  expect(stripVTControlCharacters(coloured)).toBe(plain);
  const styles = [...coloured.matchAll(/\[([\d;]+)m[1-8]\p{Cc}/gu)].map(([, style]) => style);
  expect(new Set(styles).size).toBe(8);
});
