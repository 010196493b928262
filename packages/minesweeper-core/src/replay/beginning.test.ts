import { describe, expect, test } from 'vitest';
import { createRandom } from '../board/random.ts';
import { createGame, gameLayout, gameMoves, gameReducer, loadGame, saveGame } from '../index.ts';
import {
  boardStats,
  createPlayback,
  loadReplay,
  readGameFile,
  replayOf,
  replayStats,
  reviewGame,
  saveReplay,
  writeRawvf,
} from '../replay.ts';
import { failureOf } from '../testing/failure.ts';
import { chord, mark, play, reveal } from '../testing/play.ts';
import { click, startSession } from '../testing/session.ts';

const layout = ['*...', '....', '...*'];
const start = { x: 3, y: 0 };
const position = ['F100', '.111', '....'];
const recorded = (options, ...inputs) => {
  const { state, recording } = startSession(options).send(...inputs.flat());
  return replayOf(state, recording);
};

describe('the replay of a game with a start cell', () => {
  const rest = [click('left', 3, 0, 2000), click('left', 0, 2, 3000)];

  test.each([
    ['mouse', click('left', 0, 0, 1000)],
    ['touch', { type: 'reveal', x: 0, y: 0, at: 1000 }],
  ])('counts every click when the first is beside it, by %s', (_, first) => {
    const replay = recorded({ layout, start }, click('right', 3, 0, 500), first, ...rest);
    const figures = { outcome: 'won', timeMs: 2000, clicks: 4, effectiveClicks: 2, solvedBbbv: 2, ioe: 0.5 };
    expect(replayStats(replay)).toMatchObject(figures);
    expect(loadReplay(saveReplay(replay))).toStrictEqual(replay);
    expect(reviewGame(replay).moves[0]).toMatchObject({ ...start, grade: 'firstClick', fatal: false });
  });

  test('shows the cell until the first reveal, and holds a game played on from there to it', () => {
    const playback = createPlayback(recorded({ seed: 1, start }, click('left', 8, 8, 1000)));
    expect([0, 1].map((move) => playback.frameBefore(move).view.start)).toEqual([start, undefined]);
    const game = loadGame(saveGame(playback.gameBefore(0)));
    expect(gameMoves(gameReducer(game, reveal(5, 5)))).toMatchObject([start]);
  });

  test('is written as RAWVF only if the start cell changed no click', () => {
    const onStart = recorded(
      { layout, start },
      click('right', 0, 0, 500),
      click('left', 3, 0, 1000),
      ...rest,
    );
    const { replay } = readGameFile(new TextEncoder().encode(writeRawvf(onStart)), 'a.rawvf');
    expect(replayStats(replay)).toEqual(replayStats(onStart));
    for (const first of [click('left', 2, 0, 1000), click('right', 3, 0, 1000)]) {
      const failure = failureOf(() => writeRawvf(recorded({ layout, start }, first, ...rest)));
      expect(failure).toMatch(/^cannot-express: .* start cell/);
    }
  });
});

describe('the replay of a game from a position', () => {
  const replay = recorded({ layout, position }, click('left', 1, 0, 1000), click('left', 0, 2, 1800));

  test('begins there, with its clock at the first chord', () => {
    const playback = createPlayback(replay);
    expect([playback.frameBefore(0).view.rows, playback.moveTimes]).toEqual([position, [0, 800]]);
    for (const type of ['retry', 'newGame']) {
      expect(gameReducer(loadGame(saveGame(playback.gameBefore(1))), { type }).view.rows).toEqual(position);
    }
  });

  test('counts only the 3BV that was left', () => {
    const left = { bbbv: 1, openings: 1, islands: 0, solvedBbbv: 1, clicks: 2, ioe: 0.5 };
    expect(replayStats(replay)).toMatchObject({ ...left, zini: 1, humanZini: 1 });
    expect(createPlayback(replay).frameAt(Infinity).stats).toMatchObject(left);
  });

  test("lets ZiNi chord on the position's numbers and flags", () => {
    const game = play({ layout: ['*.*', '...', '*.*'], position: ['F.F', '.4.', 'F.F'] }, chord(1, 1));
    expect(replayStats(replayOf(game))).toMatchObject({ bbbv: 4, solvedBbbv: 4, zini: 1, humanZini: 1 });
  });

  test('from any moment of a game, has the 3BV that was unsolved then, and solves it all', () => {
    const random = createRandom('moments');
    for (let seed = 0; seed < 40; seed++) {
      let first = play({ difficulty: 'intermediate', seed }, reveal(8, 8));
      const board = gameLayout(first);
      const cells = board.flatMap((row, y) =>
        [...row].map((cell, x) => (cell === '*' ? mark(x, y, 'flag') : reveal(x, y))),
      );
      first = cells.filter(() => random(4) === 0).reduce(gameReducer, first);
      const unsolved = boardStats(board).bbbv - replayStats(replayOf(first)).solvedBbbv;
      const stats = replayStats(
        replayOf(
          play({ layout: board, position: first.view.rows }, ...cells.map((move, at) => ({ ...move, at }))),
        ),
      );
      expect(stats).toMatchObject({ outcome: 'won', bbbv: unsolved, solvedBbbv: unsolved });
      expect(stats).not.toHaveProperty('stnb');
      expect(stats.zini).toBeLessThanOrEqual(unsolved);
    }
  });

  test('grades its first reveal like any other, if a number is open and the reveal is a choice', () => {
    const gradeOf = (options, move) =>
      reviewGame(replayOf(play({ layout, ...options }, move))).moves[0].grade;
    const oneOpen = ['.1..', '....', '....'];
    expect(gradeOf({ position }, reveal(1, 2))).toBe('safe');
    expect(gradeOf({ position: oneOpen }, reveal(0, 0))).toBe('forcedGuess');
    expect(gradeOf({ position: oneOpen, start }, reveal(0, 0))).toBe('firstClick');
    expect(gradeOf({ position: ['F...', '....', '....'] }, reveal(3, 2))).toBe('firstClick');
  });

  test('is kept whole by saveReplay as version 2, and refused by RAWVF', () => {
    expect(loadReplay(saveReplay(replay))).toStrictEqual(replay);
    expect(JSON.parse(saveReplay(replay)).version).toBe(2);
    expect(JSON.parse(saveReplay(replayOf(createGame({ layout })))).version).toBe(1);
    expect(failureOf(() => writeRawvf(replay))).toMatch(/^cannot-express: .* begins from a position/);
  });
});

test('a flag that is taken back before the first reveal counts as a wasted click', () => {
  const session = startSession({ layout }).send(...click('right', 0, 0, 100), ...click('right', 3, 0, 200));
  session.state = gameReducer(session.state, { type: 'undo' });
  session.send(...click('left', 3, 0, 1000), ...click('left', 3, 0, 1500), ...click('left', 0, 2, 2000));
  const replay = replayOf(session.state, session.recording);
  expect(replay.assisted).toBe(false);
  expect(replayStats(replay)).toMatchObject({ outcome: 'won', leftClicks: 3, rightClicks: 2 });
});
