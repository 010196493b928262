import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestMoves } from '../../solver.ts';
import { allLayouts, mostWins, pointsOf, sharesOf } from '../../testing/oracle.ts';
import { play, reveal } from '../../testing/play.ts';
import { position, scattered, smallPositions } from '../../testing/positions.ts';

test('the best moves are all the safe cells, or else one guess with its true risk', () => {
  fc.assert(
    fc.property(smallPositions, (view) => {
      const shares = sharesOf(allLayouts(view));
      const covered = pointsOf(view.rows)
        .map((cell, index) => ({ ...cell, risk: shares[index] }))
        .filter(({ x, y, risk }) => !/\d/.test(view.rows[y][x]) && risk < 1);
      const safe = covered.filter(({ risk }) => risk === 0);
      const moves = bestMoves(view);
      if (safe.length > 0 || covered.length === 0) expect(moves).toEqual(safe);
      else expect(moves).toHaveLength(1);
      for (const move of moves)
        expect(covered).toContainEqual({ ...move, risk: expect.closeTo(move.risk, 12) });
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('a won game has no move', () => {
  expect(bestMoves(play(['..*'], reveal(0, 0)).view)).toEqual([]);
});

test('with few layouts left, no guess wins more of them than the best one', () => {
  let riskierThanSafest = 0;
  for (let seed = 0; seed < 1500; seed++) {
    const view = scattered({ width: 3 + (seed % 2), height: 3, mines: 3 + (seed % 3) }, seed, 25);
    const [guess] = bestMoves(view);
    const layouts = allLayouts(view);
    if (!guess?.risk || layouts.length > 40) continue;
    const best = mostWins(view, layouts);
    const after = layouts.filter((layout) => !layout[guess.y * view.width + guess.x]);
    expect(mostWins(view, after)).toBe(best);
    if (sharesOf(layouts).some((risk) => risk > 0 && risk < guess.risk - 1e-9)) riskierThanSafest++;
  }
  expect(riskierThanSafest).toBeGreaterThan(0);
});

/** An expert board with this drawn at its top left. */
const corner = (...rows) =>
  position(99, ...Array.from({ length: 16 }, (_, y) => (rows[y] ?? '').padEnd(30, '.')));

test('the first guess is a corner', () => {
  expect(bestMoves(corner())).toEqual([{ x: 0, y: 0, risk: expect.closeTo(99 / 480, 12) }]);
});

test('a coin toss that nothing can resolve is taken before safer guesses', () => {
  // The two cells at the left share a mine. No number can ever touch one of them without the other.
  const row = '.12'.padEnd(100, '.');
  const [{ x, risk }] = bestMoves(position(20, row, row));
  expect([x, risk]).toEqual([0, 0.5]);
});

test('a guess is still made when the budget leaves no room to look ahead', () => {
  const view = corner('1');
  expect(bestMoves(view, { budget: 15_000 })).toEqual([{ x: 29, y: 0, risk: expect.closeTo(98 / 476, 12) }]);
});
