import fc from 'fast-check';
import { generatePuzzle, patterns } from 'minesweeper-core/solver';
import { expect, test } from 'vitest';
import { dismiss, giveHint, startPuzzle, tryMove } from './puzzle-play.ts';

const puzzles = patterns.map((pattern) => generatePuzzle({ pattern, seed: 3 }));
const anyMove = fc.record({
  type: fc.constantFrom('reveal', 'mark', 'chord'),
  x: fc.nat(puzzles[0].position.width - 1),
  y: fc.nat(puzzles[0].position.height - 1),
});

test('no moves can lose a puzzle or place a wrong flag, and its hints then lead to the end', () => {
  fc.assert(
    fc.property(fc.constantFrom(...puzzles), fc.array(anyMove, { maxLength: 30 }), (puzzle, moves) => {
      let play = dismiss(moves.reduce(tryMove, startPuzzle(puzzle)));
      expect(play.game.view.status).not.toBe('lost');
      expect(play.game.wrongFlags).toBe(0);

      const { mistakes } = play;
      for (let hints = 0; hints < 50 && play.stage !== 'solved'; hints++) {
        const { safe, mines } = giveHint(play).answer.hint;
        for (const cell of mines) play = tryMove(play, { type: 'mark', ...cell });
        for (const cell of safe) play = tryMove(play, { type: 'reveal', ...cell });
      }
      expect(play).toMatchObject({ stage: 'solved', mistakes });
    }),
    { seed: 1, numRuns: 100 },
  );
});
