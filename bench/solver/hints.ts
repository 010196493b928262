import { createGame, gameReducer, levels } from 'minesweeper-core';
import { findHint, generatePuzzle, patterns, type Hint } from 'minesweeper-core/solver';
import { cpuMs, mean, ms, quantile, report } from './figures.ts';

const PUZZLES = 200;

/** Reports how many hints have a full proof, and how long that is, in expert games that are played by their hints. */
export function benchProofs(games: number): void {
  const lengths = new Map<string, (number | undefined)[]>();
  for (let seed = 0; seed < games; seed++) {
    for (const { kind, steps } of hintsOfGame(seed)) {
      if (!steps) continue;
      if (!lengths.has(kind)) lengths.set(kind, []);
      lengths.get(kind)?.push(steps.some((step) => step.kind === 'cases') ? undefined : steps.length);
    }
  }
  for (const [kind, all] of lengths) {
    const full = all.filter((length) => length !== undefined);
    const spread = `median ${quantile(full, 0.5)} steps, p99 ${quantile(full, 0.99)}`;
    report(`full proofs in ${games} expert games, ${kind}`, `${full.length} of ${all.length}`, spread);
  }
}

/** Reports the time to make a puzzle of each pattern. */
export function benchPuzzles(): void {
  for (const pattern of patterns) {
    const times = Array.from({ length: PUZZLES }, (_, seed) => {
      const before = cpuMs();
      generatePuzzle({ pattern, seed });
      return cpuMs() - before;
    });
    report(
      `a puzzle of ${pattern}, mean of ${PUZZLES}`,
      `${ms(mean(times))} (p99 ${ms(quantile(times, 0.99))})`,
    );
  }
}

function* hintsOfGame(seed: number): Generator<Hint> {
  let game = gameReducer(createGame({ difficulty: levels.expert, seed }), { type: 'reveal', x: 3, y: 3 });
  while (game.view.status === 'playing') {
    const hint = findHint(game.view);
    yield hint;
    for (const { x, y } of hint.guess ? [hint.guess] : hint.safe)
      game = gameReducer(game, { type: 'reveal', x, y });
    for (const { x, y } of hint.mines) game = gameReducer(game, { type: 'mark', x, y });
  }
}
