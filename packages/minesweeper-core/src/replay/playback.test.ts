import { describe, expect, test } from 'vitest';
import { createRandom } from '../board/random.ts';
import { elapsedMs, gameLayout, gameMoves, gameReducer, loadGame, saveGame } from '../index.ts';
import { createPlayback, replayOf } from '../replay.ts';
import { failureOf } from '../testing/failure.ts';
import { mark, play, reveal } from '../testing/play.ts';
import { click, startSession } from '../testing/session.ts';

const layout = ['*...', '...*'];
const { state, recording } = startSession({ layout }).send(
  ...click('left', 1, 0, 1000),
  { type: 'mark', x: 0, y: 0, at: 2000 },
  { type: 'reveal', x: 2, y: 0, at: 2000 },
  ...click('left', 1, 0, 3000),
  ...click('left', 3, 1, 4000),
  { type: 'move', x: 0, y: 0, at: 9000 },
);
const playback = createPlayback(replayOf(state, recording));

test('the time line runs from the first event to the end of the game', () => {
  expect(playback).toMatchObject({ startMs: -40, endMs: 3000, moveTimes: [0, 1000, 1000, 2000, 3000] });
  expect([-1e9, 1e9].map((time) => playback.frameAt(time).timeMs)).toEqual([-40, 3000]);
});

test('a frame shows the board, what is pressed and the figures so far', () => {
  expect(playback.frameAt(-10)).toMatchObject({ move: 0, pressed: 'cell', stats: { timeMs: 0, clicks: 0 } });
  expect(playback.frameAt(1980)).toMatchObject({
    move: 3,
    view: { rows: ['F11.', '....'], assisted: false },
    pointer: { x: 1.5, y: 0.5 },
    pressed: 'block',
    stats: { outcome: 'unfinished', timeMs: 1980, solvedBbbv: 2, leftClicks: 2, rightClicks: 1 },
  });
  expect(playback.frameAt(1200).view).toBe(playback.frameAt(1300).view);
});

test('moves that share a time each have their frame', () => {
  expect([1, 2, 3].map((move) => playback.frameBefore(move).view.rows[0])).toEqual(['.1..', 'F1..', 'F11.']);
  expect(playback.frameBefore(5).view).toEqual(state.view);
  expect(failureOf(() => playback.frameBefore(6))).toContain('move must be a whole number from 0 to 5');
});

test('the path starts where the pointer was', () => {
  expect(playback.pathBetween(500, 1000).map(({ x }) => x)).toEqual([1.5, 0.5, 2.5]);
});

describe('playing on from a move', () => {
  const game = playback.gameBefore(4);

  test('gives an assisted, paused game with the clock of that moment', () => {
    expect(game.view).toMatchObject({ status: 'paused', assisted: true, rows: ['F11.', '111.'] });
    expect(elapsedMs(gameReducer(game, { type: 'resume', at: 50 }), 60)).toBe(3010);
    expect(playback.gameBefore(0).view).toMatchObject({ status: 'ready', assisted: true });
  });

  test('it saves, and undoes to the start on the same board', () => {
    const actions = [{ type: 'resume' }, ...Array(4).fill({ type: 'undo' })];
    const start = actions.reduce(gameReducer, loadGame(saveGame(game)));
    expect([start.view.status, gameLayout(start)]).toEqual(['ready', layout]);
  });

  test('the next game is a fresh one of that size', () => {
    const next = gameReducer(game, { type: 'newGame' });
    expect([next.view, gameLayout(next)]).toEqual([play(layout).view, undefined]);
  });
});

test('seeking in any order gives the boards of live play, also once the checkpoints are thinned', () => {
  const random = createRandom('seeking');
  const games = [play({ difficulty: { width: 1000, height: 1000, mines: 300_000 }, seed: 2 })];
  games.push(gameReducer(games[0], reveal(0, 0)));
  for (let x = 0; x < 1000; x++) games.push(gameReducer(games.at(-1), mark(x, 500)));
  const long = createPlayback(replayOf(games.at(-1)));
  expect(long.moveTimes).toHaveLength(gameMoves(games.at(-1)).length);
  for (let round = 0; round < 200; round++) {
    const move = random(games.length);
    expect(long.frameBefore(move).view.rows[500]).toBe(games[move].view.rows[500]);
  }
});
