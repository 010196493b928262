import { expect, test } from 'vitest';
import { explainCell, findHint } from '../../solver.ts';
import { position } from '../../testing/positions.ts';
import { checkProof } from '../../testing/proof-checker.ts';

const mirror = (rows) => rows.map((row) => [...row].toReversed().join(''));
const transpose = (rows) => Array.from(rows[0], (_, x) => rows.map((row) => row[x]).join(''));

/** A drawing in each of its eight directions. */
function directionsOf(rows) {
  return [rows, transpose(rows)]
    .flatMap((one) => [one, one.toReversed()])
    .flatMap((one) => [one, mirror(one)]);
}

test.each([
  ['full', 2, ['1.1...']],
  ['satisfied', 2, ['1F1...']],
  ['1-1', 2, ['.....', '11...']],
  ['1-2', 4, ['......', '.122..']],
  ['1-2-1', 3, ['.......', '.121...']],
  ['1-2-2-1', 3, ['........', '.1221...']],
  ['reduction', 2, ['...', '222', '1F1']],
  ['chain', 4, ['.....', '2.42.', '.....']],
  ['mineCount', 1, ['.1...']],
])('%s is named in any direction', (pattern, mines, drawing) => {
  for (const rows of directionsOf(drawing)) {
    const view = position(mines, ...rows);
    const hint = findHint(view);
    expect(hint.pattern).toBe(pattern);
    checkProof(view, hint, ({ x, y }) => rows[y][x] === 'F');
  }
});

test('two numbers that are no 1-1 or 1-2 have no name', () => {
  expect(findHint(position(4, '....', '.41.', '....'))).not.toHaveProperty('pattern');
});

test('a 1-2-1 with covered cells on both sides is not one', () => {
  expect(findHint(position(4, '.......', '.121...', '.......')).pattern).not.toBe('1-2-1');
});

test('the proof of a line ends with the whole pattern, whichever cell is asked about', () => {
  const view = position(3, '.......', '.121...');
  const mineCells = [1, 3].map((x) => ({ x, y: 0 }));
  for (const hint of [findHint(view), explainCell(view, { x: 2, y: 0 })]) {
    expect(hint.pattern).toBe('1-2-1');
    expect(hint.steps.at(-1)).toMatchObject({ kind: '1-2-1', mineCells });
  }
});
