import { expect, test } from 'vitest';
import { explainMistake } from '../solver.ts';
import { position } from '../testing/positions.ts';

test('a needless guess is answered with the safe cells, and with why the nearest was safe', () => {
  const { safe, hint } = explainMistake(position(3, '1F1.....1F1'), { type: 'reveal', x: 6, y: 0 });
  expect(safe.map(({ x }) => x)).toEqual([7, 3]);
  expect(hint).toMatchObject({ safe: [{ x: 7, y: 0 }], numbers: [{ x: 8, y: 0 }] });
});

test('a safe cell with a shorter proof is explained before a nearer one', () => {
  const { safe, hint } = explainMistake(position(3, '1F1.1.1....'), { type: 'reveal', x: 10, y: 0 });
  expect([safe.map(({ x }) => x), hint.safe]).toEqual([[7, 3], [{ x: 3, y: 0 }]]);
});

test('a proven mine is answered with why it was one', () => {
  const { safe, hint } = explainMistake(position(2, '1.1...'), { type: 'reveal', x: 1, y: 0 });
  expect([safe, hint.mines]).toEqual([[{ x: 3, y: 0 }], [{ x: 1, y: 0 }]]);
});

test('a forced guess has no answer', () => {
  expect(explainMistake(position(1, '.1.'), { type: 'reveal', x: 0, y: 0 })).toEqual({ safe: [] });
});
