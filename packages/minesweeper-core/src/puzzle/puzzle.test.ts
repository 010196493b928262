import { describe, expect, test } from 'vitest';
import { createGame, neighbours } from '../index.ts';
import { explainCell, findHint, generatePuzzle, inSteps, mineProbabilities, patterns } from '../solver.ts';
import { finish } from '../solver/work.ts';
import { pointsOf } from '../testing/oracle.ts';
import { codeOf } from '../testing/positions.ts';

describe.each(patterns)('a puzzle of %s', (pattern) => {
  const puzzles = [1, 2, 3, 4, 'five'].map((seed) => generatePuzzle({ pattern, seed }));

  test('differs with each seed, and is the same for one', () => {
    expect(new Set(puzzles.map(({ position }) => position.rows.join())).size).toBe(puzzles.length);
    expect(finish(inSteps.generatePuzzle({ pattern, seed: '1' }))).toEqual(puzzles[0]);
  });

  test('lists all that can be proven, leaves some cells in doubt, and has only proven flags', () => {
    for (const { position, safe, mines } of puzzles) {
      const risks = mineProbabilities(position);
      const cellsWith = (shown, isWanted) =>
        pointsOf(position.rows).filter(
          ({ x, y }) => position.rows[y][x] === shown && isWanted(risks[y * position.width + x]),
        );
      expect(safe).toEqual(cellsWith('.', (risk) => risk === 0));
      expect(mines).toEqual(cellsWith('.', (risk) => risk === 1));
      expect(cellsWith('F', (risk) => risk < 1)).toEqual([]);
      expect(cellsWith('.', (risk) => risk % 1 > 0).length).toBeGreaterThan(1);
      expect(safe.length + mines.length).toBeLessThanOrEqual(6);
    }
  });

  test('has its pattern as the easiest deduction, and no easier one for any cell', () => {
    const kinds = ['oneNumber', 'twoNumbers', 'severalNumbers', 'mineCount'];
    for (const { position, safe, mines } of puzzles) {
      const hint = findHint(position);
      expect(hint.pattern).toBe(pattern);
      for (const cell of [...safe, ...mines]) {
        const reason = explainCell(position, cell);
        expect(kinds.indexOf(reason.kind)).toBeGreaterThanOrEqual(kinds.indexOf(hint.kind));
        expect([pattern, 'chain', 'mineCount']).toContain(reason.pattern);
      }
    }
  });

  test('is a position of a game with its layout, in which every opening has spread', () => {
    for (const { position, layout } of puzzles) {
      const { rows } = position;
      expect(createGame({ layout, position: rows }).view).toMatchObject(position);
      const zeros = pointsOf(rows).filter(({ x, y }) => rows[y][x] === '0');
      expect(zeros.length).toBeGreaterThan(0);
      expect(
        zeros.flatMap((zero) => neighbours(position, zero)).filter(({ x, y }) => rows[y][x] === '.'),
      ).toEqual([]);
    }
  });
});

test.each([
  [undefined, 'request must be { pattern, seed }'],
  [{ pattern: '2-2', seed: 1 }, 'pattern must be one of "full", '],
  [{ pattern: '1-1' }, 'seed must be a string or a finite number'],
  [{ pattern: '1-1', seed: NaN }, 'seed must be a string or a finite number'],
])('the request %j is refused', (request, message) => {
  expect(codeOf(() => generatePuzzle(request))).toBe('invalid-option');
  expect(() => generatePuzzle(request)).toThrow(message);
});

test('the search stops at its budget', () => {
  expect(codeOf(() => generatePuzzle({ pattern: '1-2-2-1', seed: 1 }, { budget: 5000 }))).toBe('over-budget');
});
