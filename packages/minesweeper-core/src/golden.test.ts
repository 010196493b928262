// What the first release stored, which every later one must read and deal the same.
// If a test here fails, mend the code: the entries in golden.json are never regenerated.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { elapsedMs, gameLayout, gameMoves, gameOptions, gameReducer, loadGame } from './index.ts';
import { createPlayback, loadReplay } from './replay.ts';
import golden from './testing/golden.json' with { type: 'json' };
import { play, reveal } from './testing/play.ts';

test.each(golden.seeds)('the seed $options.seed deals its board, and leads to its next seed', (entry) => {
  const game = play(entry.options, reveal(entry.start.x, entry.start.y));
  expect(createHash('sha256').update(gameLayout(game).join('\n')).digest('hex')).toBe(entry.sha256);
  expect(gameOptions(gameReducer(game, { type: 'newGame' })).seed).toBe(entry.nextSeed);
});

test.each(golden.saves)('the save $name loads', ({ text, view, timeMs, options, layout, moves }) => {
  const game = loadGame(text);
  expect([game.view, gameOptions(game)]).toMatchObject([view, options]);
  expect([elapsedMs(game), gameLayout(game), gameMoves(game)]).toEqual([timeMs, layout, moves]);
});

test.each(golden.replays)('the replay $name loads', ({ text, player, rows, pointer, stats }) => {
  const replay = loadReplay(text);
  expect(replay.player).toBe(player);
  expect(createPlayback(replay).frameAt(Infinity)).toMatchObject({ view: { rows }, pointer, stats });
});
