import { parseArgs } from 'node:util';
import { loadContenders } from './contenders.ts';
import { benchFair, benchGrades } from './fair.ts';
import { benchGames } from './games.ts';
import { benchProofs, benchPuzzles } from './hints.ts';
import { benchNoGuess } from './no-guess.ts';
import { benchProbabilities } from './probabilities.ts';

const { values } = parseArgs({
  options: {
    /** The path of a module with the same functions as `minesweeper-core/solver`. */
    peer: { type: 'string' },
    /** How many games to play in each mode. */
    games: { type: 'string', default: '1000' },
    /** What the seeds of those games start with. */
    seeds: { type: 'string', default: 'bench' },
    /** The one part to run. */
    only: { type: 'string' },
  },
});
const games = Number(values.games);
if (!Number.isInteger(games) || games < 1) throw new Error('--games must be a whole number from 1.');

const contenders = await loadContenders(values.peer);
const parts = {
  probabilities: () => benchProbabilities(contenders),
  'no-guess': () => benchNoGuess(contenders),
  grades: benchGrades,
  fair: () => benchFair(games),
  proofs: () => benchProofs(games),
  puzzles: benchPuzzles,
  games: () => benchGames(contenders, games, values.seeds),
};
const chosen = Object.entries(parts).filter(([name]) => name === (values.only ?? name));
if (chosen.length === 0) throw new Error(`--only must be one of ${Object.keys(parts).join(', ')}.`);
for (const [, run] of chosen) await run();
