import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameReducer, neighbours } from '../../index.ts';
import { findHint, generateNoGuess } from '../../solver.ts';
import { allLayouts, pointsOf, sharesOf } from '../../testing/oracle.ts';
import { mark, play, reveal } from '../../testing/play.ts';
import { codeOf, position, smallPositions } from '../../testing/positions.ts';

/** A hint drawn on its board: s safe, w wrong flag, m mine, k known mine, and the numbers that prove it. */
function draw(view) {
  const hint = findHint(view);
  const cells = view.rows.map((row) => [...row].fill('-'));
  for (const { x, y } of hint.numbers) cells[y][x] = view.rows[y][x];
  for (const [letter, points] of Object.entries({
    s: hint.safe,
    w: hint.wrongFlags,
    m: hint.mines,
    k: hint.knownMines,
  })) {
    for (const { x, y } of points) cells[y][x] = letter;
  }
  return [hint.kind, ...cells.map((row) => row.join(''))];
}

test('a mine is taught before it is used', () => {
  expect(draw(position(2, '1.1...'))).toEqual(['oneNumber', '1m----']);
  expect(draw(position(2, '1F1...'))).toEqual(['oneNumber', '-k1s--']);
});

test('a flag that nothing proves is not taken for a mine', () => {
  expect(findHint(position(1, 'F1.'))).toMatchObject({ kind: 'guess', guess: { risk: 0.5 } });
});

test('of two numbers, the first has the mines to itself and the second the safe cells', () => {
  const view = position(4, '....', '.41.', '....');
  expect(draw(view)).toEqual(['twoNumbers', 'm--s', 'm41s', 'm--s']);
  expect(findHint(view).numbers.map(({ x }) => x)).toEqual([1, 2]);
  expect(findHint(position(4, '....', '.14.', '....')).numbers.map(({ x }) => x)).toEqual([2, 1]);
});

test('several numbers prove what no two of them do', () => {
  expect(draw(position(4, '.....', '2.42.', '.....'))).toEqual(['severalNumbers', 's---s', '2-42s', 's---s']);
});

test('the mine count is the last resort', () => {
  expect(draw(position(1, '1F..'))).toEqual(['mineCount', '-kss']);
  expect(draw(position(1, '.1...'))).toEqual(['mineCount', '-1-ss']);
});

test('a wrong flag comes before an easier deduction', () => {
  expect(draw(position(2, '11...0', '..F...'))).toEqual(['twoNumbers', '11s---', '--w---']);
});

test('a won game has nothing left to decide', () => {
  expect(findHint(play(['..*'], reveal(0, 0)).view).kind).toBe('none');
});

test('a lost game gets the hint that would have saved it', () => {
  const lost = play(['.*..*.'], reveal(0, 0), reveal(2, 0), mark(1, 0), reveal(4, 0));
  expect(draw(lost.view)).toEqual(['oneNumber', '-k1s--']);
});

/** The cells that these premises decide, other than the known mines. */
function decidedBy(view, premises) {
  const shares = sharesOf(allLayouts(view, premises));
  const reached = premises.mineCount
    ? pointsOf(view.rows)
    : premises.numbers.flatMap((n) => neighbours(view, n));
  const withShare = (share) =>
    pointsOf(view.rows).filter(
      ({ x, y }) =>
        !/\d/.test(view.rows[y][x]) &&
        shares[y * view.width + x] === share &&
        reached.some((cell) => cell.x === x && cell.y === y),
    );
  return { safe: withShare(0), mines: withShare(1) };
}

const isFlag =
  (view) =>
  ({ x, y }) =>
    view.rows[y][x] === 'F';
const hasNews = (view, { safe, mines }) => safe.length > 0 || !mines.every(isFlag(view));

/** Small positions, after following hints for a while, which leads to the harder kinds. */
const lessons = fc.tuple(smallPositions, fc.nat(6)).map(([view, steps]) => {
  while (steps-- > 0) {
    const { mines } = findHint(view);
    const flag = (row, y) =>
      [...row].map((cell, x) => (mines.some((m) => m.x === x && m.y === y) ? 'F' : cell));
    view = { ...view, rows: view.rows.map((row, y) => flag(row, y).join('')) };
  }
  return view;
});

test('the premises that a hint names force its conclusion, and it needs every number', () => {
  const kinds = new Set();
  fc.assert(
    fc.property(lessons, (view) => {
      const { kind, safe, mines, numbers, knownMines } = findHint(view);
      kinds.add(kind);
      const premises = { numbers, knownMines, mineCount: kind === 'mineCount' };
      const forced = decidedBy(view, premises);
      expect(forced.safe).toEqual(expect.arrayContaining(safe));
      expect(forced.mines).toEqual(expect.arrayContaining(mines));
      expect(decidedBy(view, { mineCount: true }).mines).toEqual(expect.arrayContaining(knownMines));
      expect(mines.filter(isFlag(view))).toEqual([]);
      if (kind === 'oneNumber' || kind === 'twoNumbers')
        expect(numbers).toHaveLength(kind === 'oneNumber' ? 1 : 2);
      if (safe.some(isFlag(view))) return;
      expect(knownMines.every(isFlag(view))).toBe(true);
      for (const index of numbers.keys()) {
        expect(hasNews(view, decidedBy(view, { ...premises, numbers: numbers.toSpliced(index, 1) }))).toBe(
          false,
        );
      }
    }),
    { seed: 3, numRuns: 700 },
  );
  expect(kinds.size).toBe(6);
});

test('a hint is of the easiest kind there is, and reports a wrong flag if one can be proven', () => {
  fc.assert(
    fc.property(lessons, (view) => {
      const hint = findHint(view);
      const proven = decidedBy(view, { mineCount: true });
      expect(hint.wrongFlags.length > 0).toBe(proven.safe.some(isFlag(view)));
      if (hint.wrongFlags.length > 0) return;
      const knownMines = proven.mines.filter(isFlag(view));
      const all = pointsOf(view.rows).filter(({ x, y }) => /\d/.test(view.rows[y][x]));
      const teaches = (numbers) => hasNews(view, decidedBy(view, { numbers, knownMines, mineCount: false }));
      const isDone = proven.mines.length === view.mines;
      const easiest =
        (all.some((one) => teaches([one])) && 'oneNumber') ||
        (all.some((one, index) => all.slice(0, index).some((other) => teaches([one, other]))) &&
          'twoNumbers') ||
        (teaches(all) && 'severalNumbers') ||
        (hasNews(view, proven) && 'mineCount') ||
        (isDone ? 'none' : 'guess');
      expect(hint.kind).toBe(easiest);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test.each([1, 2, 3])('following the hints wins no-guess expert board %i', (seed) => {
  const start = { x: 3, y: 3 };
  const layout = generateNoGuess({ width: 30, height: 16, mines: 99, seed, start });
  let game = play(layout, reveal(3, 3));
  while (game.view.status === 'playing') {
    const { safe, mines } = findHint(game.view);
    expect(safe.length + mines.length).toBeGreaterThan(0);
    const moves = [...safe.map(({ x, y }) => reveal(x, y)), ...mines.map(({ x, y }) => mark(x, y))];
    game = moves.reduce(gameReducer, game);
  }
  expect(game.view.status).toBe('won');
});

/** A board of a million cells with this drawn at its top left. */
function huge(...rows) {
  return position(200_000, ...Array.from({ length: 1000 }, (_, y) => (rows[y] ?? '').padEnd(1000, '.')));
}

test('a board of a million cells gets local hints, but no guess', () => {
  expect(findHint(huge('3')).kind).toBe('oneNumber');
  expect(findHint(huge('', '.41')).kind).toBe('twoNumbers');
  expect(findHint(huge('', '2.42')).kind).toBe('severalNumbers');
  expect(codeOf(() => findHint(huge('1')))).toBe('too-large');
});

test('on a board of a million cells, a wrong flag still comes first', () => {
  const hint = findHint(huge('F.......0', '2.42'));
  expect(hint).toMatchObject({ kind: 'severalNumbers', wrongFlags: [{ x: 0, y: 0 }] });
});

test('past the size limit, the mine count alone still ends a game', () => {
  const rows = Array.from({ length: 101 }, (_, y) => (['.F2', 'FF2', '221'][y] ?? '').padEnd(100, '0'));
  expect(findHint(position(3, ...rows))).toMatchObject({ kind: 'mineCount', safe: [{ x: 0, y: 0 }] });
  expect(findHint(position(4, ...rows.with(0, rows[0].replace('.', 'F')))).kind).toBe('none');
});
