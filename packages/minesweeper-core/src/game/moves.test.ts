import { describe, expect, test } from 'vitest';
import { gameReducer } from '../index.ts';
import { chord, mark, play, reveal } from '../testing/play.ts';

describe('reveal', () => {
  test('a number opens alone', () => {
    expect(play(['*..', '...'], reveal(1, 1)).view).toMatchObject({
      status: 'playing',
      rows: ['...', '.1.'],
    });
  });

  test('a zero opens its neighbours in turn, also across corners', () => {
    const game = play(['..*..', '.....', '.....', '*....', '.....'], reveal(4, 4));
    expect(game.view.rows).toEqual(['...10', '.1110', '.1000', '.1000', '.1000']);
  });

  test('a flag stops an opening', () => {
    const game = play(['....', '....', '...*'], mark(0, 2), reveal(0, 0));
    expect(game.view.rows).toEqual(['0000', '0011', 'F01.']);
  });

  test('a wall of flags keeps an opening on its side', () => {
    expect(play(['.....*'], mark(2, 0), reveal(0, 0)).view.rows).toEqual(['00F...']);
  });

  test('a question mark protects nothing', () => {
    expect(play(['...*.'], mark(1, 0, 'question'), reveal(0, 0)).view.rows).toEqual(['001..']);
    expect(play(['...*.'], mark(3, 0, 'question'), reveal(3, 0)).view.rows).toEqual(['...X.']);
  });

  test('a click on a flag opens nothing, and deals nothing', () => {
    const game = play({ seed: 1 }, mark(0, 0));
    expect(gameReducer(game, reveal(0, 0))).toBe(game);
  });

  test.each([100, 1000])('a board of side %i with 10 mines opens without overflowing the stack', (side) => {
    const game = play({ difficulty: { width: side, height: side, mines: 10 }, seed: 1 }, reveal(50, 50));
    expect(game.view.rows.join('').replace(/\d/g, '')).toBe('F'.repeat(10));
  });

  test.each([
    [-1, 0],
    [0, 2],
    [3, 0],
    [0.5, 0],
    [NaN, 0],
    ['0', 0],
    [undefined, 0],
  ])('(%s, %s) names no cell', (x, y) => {
    const game = play(['*..', '...']);
    for (const move of [reveal, mark, chord]) expect(gameReducer(game, move(x, y))).toBe(game);
  });
});

describe('mark', () => {
  const cycle = (questionMarks) =>
    [1, 2, 3].map(
      (times) => play({ layout: ['*.'], questionMarks }, ...Array(times).fill(mark(0, 0))).view.rows[0],
    );

  test('marks cycle through flag and question mark', () => {
    expect(cycle(true)).toEqual(['F.', '?.', '..']);
  });

  test('without question marks a flag goes straight back', () => {
    expect(cycle(false)).toEqual(['F.', '..', 'F.']);
    expect(play({ layout: ['*.'], questionMarks: false }, mark(0, 0, 'question')).view.rows).toEqual(['..']);
  });

  test('`to` sets a mark, and setting it again does nothing', () => {
    const game = play(['*.'], mark(0, 0, 'flag'));
    expect(gameReducer(game, mark(0, 0, 'flag'))).toBe(game);
    expect(gameReducer(game, mark(0, 0, 'covered')).view).toMatchObject({ rows: ['..'], minesLeft: 1 });
  });

  test('an unknown mark is refused by name', () => {
    expect(() => play(['*.'], mark(0, 0, 'star'))).toThrow(
      'to must be one of "flag", "question", "covered", but is "star".',
    );
  });

  test('an open cell takes no mark', () => {
    const game = play(['*..'], reveal(1, 0));
    expect(gameReducer(game, mark(1, 0))).toBe(game);
  });

  test('the counter is mines minus flags, below zero too', () => {
    expect(play(['*...'], mark(0, 0), mark(1, 0), mark(2, 0), mark(3, 0, 'question')).view.minesLeft).toBe(
      -2,
    );
  });
});

describe('chord', () => {
  const layout = ['*.*.', '....', '...*'];

  test('a number with its flags opens its other neighbours, question marks included', () => {
    const game = play(layout, reveal(1, 0), mark(0, 0), mark(2, 0), mark(1, 1, 'question'), chord(1, 0));
    expect(game.view.rows).toEqual(['F2F.', '122.', '....']);
  });

  test.each([
    ['one flag', [mark(0, 0)]],
    ['three flags', [mark(0, 0), mark(2, 0), mark(1, 1)]],
    ['a flag and a question mark', [mark(0, 0), mark(2, 0, 'question')]],
  ])('a 2 with %s opens nothing', (_, marks) => {
    const game = play(layout, reveal(1, 0), ...marks);
    expect(gameReducer(game, chord(1, 0))).toBe(game);
  });

  test('a covered cell does not chord', () => {
    const game = play(layout, reveal(1, 0));
    expect(gameReducer(game, chord(0, 2))).toBe(game);
  });

  test('wrong flags explode every mine that the chord reveals, and the rest still opens', () => {
    const game = play(layout, reveal(1, 0), mark(0, 1), mark(1, 1), chord(1, 0));
    expect(game.view).toMatchObject({ status: 'lost', rows: ['X2X.', '!!2.', '...*'] });
  });

  test('a zero chords the cell that a wrong flag kept from its opening', () => {
    const flooded = play(['....', '....', '..*.'], mark(0, 0), reveal(1, 0));
    expect(flooded.view).toMatchObject({ minesLeft: 0, rows: ['F000', '0111', '01..'] });
    const cleared = [mark(0, 0, 'covered'), chord(1, 0)].reduce(gameReducer, flooded);
    expect(cleared.view).toMatchObject({ minesLeft: 1, rows: ['0000', '0111', '01..'] });
  });
});

describe('the end', () => {
  test('opening every safe cell wins, and flags the mines', () => {
    const game = play(
      ['*..', '..*'],
      mark(0, 0, 'question'),
      reveal(1, 0),
      reveal(2, 0),
      reveal(0, 1),
      reveal(1, 1),
    );
    expect(game.view).toMatchObject({ status: 'won', minesLeft: 0, rows: ['F21', '12F'] });
  });

  test('a loss shows the fatal mine, the other mines, and which flags were wrong', () => {
    const game = play(
      ['***.', '*...'],
      mark(1, 0),
      mark(3, 0),
      mark(0, 1, 'question'),
      mark(3, 1, 'question'),
      reveal(0, 0),
    );
    expect(game.view).toMatchObject({ status: 'lost', minesLeft: 2, rows: ['XF*!', '*..?'] });
  });

  test.each([
    ['won', 3],
    ['lost', 0],
  ])('no move works once the game is %s', (status, x) => {
    const game = play(['*...'], reveal(x, 0));
    expect(game.view.status).toBe(status);
    for (const move of [reveal(1, 0), mark(0, 0), mark(2, 0), chord(1, 0)])
      expect(gameReducer(game, move)).toBe(game);
  });

  const byFlags = { layout: ['*..', '...'], winByFlags: true };

  test('flags win only with winByFlags', () => {
    expect(play(byFlags.layout, reveal(1, 0), mark(0, 0)).view.status).toBe('playing');
    expect(play(byFlags, reveal(1, 0), mark(0, 0)).view.status).toBe('won');
  });

  test('flags do not win before the first reveal', () => {
    expect(play(byFlags, mark(0, 0)).view.status).toBe('ready');
    expect(play(byFlags, mark(0, 0), reveal(1, 0)).view.status).toBe('won');
  });

  test('a stray flag keeps the win back until it is removed', () => {
    const game = play(byFlags, reveal(1, 0), mark(2, 1), mark(0, 0));
    expect(game.view.status).toBe('playing');
    expect(gameReducer(game, mark(2, 1)).view.status).toBe('won');
  });

  test('flags placed before the deal count once the mines are there', () => {
    const options = { difficulty: { width: 4, height: 1, mines: 1 }, firstClick: 'safe', winByFlags: true };
    for (let seed = 0; seed < 20; seed++) {
      const isMine = play({ ...options, seed }, reveal(0, 0)).view.rows[0][0] === '1';
      expect(play({ ...options, seed }, mark(1, 0), reveal(0, 0)).view.status).toBe(
        isMine ? 'won' : 'playing',
      );
    }
  });
});
