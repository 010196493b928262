import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestMoves } from '../solver.ts';
import { allLayouts, pointsOf, sharesOf } from '../testing/oracle.ts';
import { play, reveal } from '../testing/play.ts';
import { smallPositions } from '../testing/positions.ts';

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
