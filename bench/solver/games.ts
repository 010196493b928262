import { createGame, gameReducer, type GameOptions, type GameView, type Point } from 'minesweeper-core';
import type { Solver } from './contenders.ts';
import { against, cpuMs, mean, ms, report } from './figures.ts';

/** The two ways to start that published win rates use, with our goal for each. */
export const MODES = {
  classic: { firstClick: 'safe', start: { x: 0, y: 0 }, goal: 41 },
  modern: { firstClick: 'opening', start: { x: 3, y: 3 }, goal: 54.5 },
} as const;

/** Plays one game to its end, and tells whether it was won. `watch` sees each position that the solver does. */
export async function playGame(
  solver: Solver,
  options: GameOptions,
  start: Point,
  watch?: (view: GameView) => void,
): Promise<boolean> {
  let game = gameReducer(createGame(options), { type: 'reveal', ...start });
  while (game.view.status === 'playing') {
    watch?.(game.view);
    const before = game;
    for (const { x, y } of await solver.bestMoves(game.view))
      game = gameReducer(game, { type: 'reveal', x, y });
    if (game === before) throw new Error(`The solver has no move in the game of seed ${options.seed}.`);
  }
  return game.view.status === 'won';
}

/** Reports the win rate and the mean time of expert games. Each contender plays each board in turn. */
export async function benchGames(contenders: Solver[], games: number, seeds: string): Promise<void> {
  for (const [mode, { firstClick, start, goal }] of Object.entries(MODES)) {
    const scores = contenders.map((solver) => ({ solver, wins: 0, times: new Array<number>() }));
    for (let index = 0; index < games; index++) {
      const options = { difficulty: 'expert', firstClick, seed: `${seeds} ${mode} ${index}` } as const;
      for (const score of scores) {
        const before = cpuMs();
        if (await playGame(score.solver, options, start)) score.wins++;
        score.times.push(cpuMs() - before);
      }
    }
    const [ours, ...peers] = scores;
    const rates = peers.map((peer) => `peer ${winRate(peer.wins, games)}`);
    report(`wins, ${mode} expert, ${games} games`, `${winRate(ours.wins, games)} (goal ${goal}%)`, ...rates);
    const times = peers.map((peer) => against('peer', mean(peer.times), mean(ours.times), 3));
    report(`time a game, ${mode} expert, mean`, ms(mean(ours.times)), ...times);
  }
}

/** A share of wins with its 95% interval. */
function winRate(wins: number, games: number): string {
  const rate = wins / games;
  return `${(100 * rate).toFixed(2)}% ± ${(196 * Math.sqrt((rate * (1 - rate)) / games)).toFixed(2)}`;
}
