import { explainCell, findHint, generatePuzzle, patterns } from 'minesweeper-core/solver';
import { expect, test } from 'vitest';
import { pointsOf } from '../../../minesweeper-core/src/testing/oracle.ts';
import { position, scattered } from '../../../minesweeper-core/src/testing/positions.ts';
import { describeHint, describeStep, en, zhCN } from './index.ts';

const tell = (hint, labels) => hint.steps.map((step) => describeStep(step, labels));

test('a 1-1 reads as a person would say it', () => {
  const hint = findHint(position(2, '.....', '11...'));
  expect(tell(hint)).toEqual([
    'This 1 has its mine in these two cells (A).',
    'This 1 gets its mine from A, so its other cells are safe.',
  ]);
  expect(tell(hint, zhCN)).toEqual([
    '这个 1 的雷就在这两格（A）里。',
    '这个 1 的雷就在 A 里，所以其余两格都安全。',
  ]);
});

test('two numbers that are read one after the other are not said to share mines', () => {
  const view = position(3, '1F1.1...');
  const hint = explainCell(view, { x: 5, y: 0 });
  expect(describeHint(hint, view)).toBe('Read together, these 2 numbers show that one cell is a mine.');
  expect(tell(hint)).toEqual([
    'This 1 already has its mine, so its other cell is safe.',
    'This 1 needs one mine and has only this cell left, so it is a mine.',
  ]);
});

test('where the cases were counted, it says so', () => {
  const hint = findHint(position(45, `${'.1.'.repeat(45)}..`));
  expect(tell(hint)).toEqual([
    'No short proof was found, so every way to place the mines was counted. In all of them, these two cells are safe.',
  ]);
});

test('every step is a whole, short sentence in each language, with the letter of each group that it uses', () => {
  const views = [
    ...patterns.map((pattern) => generatePuzzle({ pattern, seed: 1 }).position),
    ...Array.from({ length: 50 }, (_, seed) =>
      scattered({ width: 6, height: 5, mines: 6 + (seed % 6) }, seed, 45, 100),
    ),
  ];
  const steps = views.flatMap((view) =>
    pointsOf(view.rows).flatMap((cell) => explainCell(view, cell)?.steps ?? []),
  );
  expect(steps.length).toBeGreaterThan(1000);
  for (const step of steps) {
    const [english, chinese] = [describeStep(step, en), describeStep(step, zhCN)];
    expect(english).toMatch(/^[A-Z\d][^]{10,140}\.$/);
    expect(english).not.toMatch(/undefined|NaN| {2}|\b(1|one) (more )?(mines|cells)|\bno more/);
    expect(chinese).toMatch(/^[^a-z]{5,70}。$/);
    expect(chinese).not.toMatch(/ {2}|零| [，。]/);
    const { groups = [] } = step;
    for (const name of [step.name, ...(groups.length < 5 ? groups.map((group) => group.name) : [])].filter(
      Boolean,
    )) {
      expect(english).toMatch(new RegExp(`\\b${name}\\b`));
      expect(chinese).toContain(name);
    }
  }
});
