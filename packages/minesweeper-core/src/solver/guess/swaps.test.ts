import { expect, test } from 'vitest';
import { position } from '../../testing/positions.ts';
import { pointOf } from '../field.ts';
import { readPosition, settleInSteps } from '../position.ts';
import { findSwaps } from './swaps.ts';
import { finish, startWork } from '../work.ts';

/** Each swap drawn on its board: h heads, t tails, w witnesses. */
function drawSwaps(view) {
  const work = startWork(undefined);
  const field = finish(readPosition(work, view));
  finish(settleInSteps(work, field));
  return findSwaps(field).map(({ heads, tails, witnesses }) => {
    const cells = view.rows.map((row) => [...row].fill('-'));
    for (const [letter, side] of Object.entries({ h: heads, t: tails, w: witnesses })) {
      for (const { x, y } of side.map((cell) => pointOf(field, cell))) cells[y][x] = letter;
    }
    return cells.map((row) => row.join(''));
  });
}

test('two cells along a wall swap, unless a number touches only one of them', () => {
  const pair = ['h--', 't--', 'ww-'];
  expect(drawSwaps(position(3, '.1.', '.2.', '...'))).toContainEqual(pair);
  expect(drawSwaps(position(3, '.1.', '.2.', '.1.'))).not.toContainEqual(pair);
});

test('the diagonals of a square swap', () => {
  expect(drawSwaps(position(3, '...', '...', '...'))).toContainEqual(['ht-', 'th-', '--w']);
});

test('a chain of numbers with two cells each swaps as a whole', () => {
  expect(drawSwaps(position(2, '.1.1.1.'))).toContainEqual(['h-t-h-t']);
});
