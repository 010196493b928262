import { describe, expect, test } from 'vitest';
import { createGame, elapsedMs, gameReducer } from '../index.ts';
import { failureOf } from '../testing/failure.ts';
import { chord, mark, play, reveal } from '../testing/play.ts';

const layout = ['*...', '....', '...*'];
const position = ['F100', '.111', '....'];
const undo = { type: 'undo' };

describe('a game from a position', () => {
  test('is ready, with its flags counted', () => {
    const { view } = createGame({ layout, position });
    expect(view).toMatchObject({ status: 'ready', rows: position, minesLeft: 1, assisted: false });
  });

  test.each([reveal(0, 1, 1000), chord(1, 0, 1000)])('starts its clock at the first $type', (move) => {
    const marked = play({ layout, position }, { ...mark(3, 2), at: 5 });
    expect([marked.view.status, elapsedMs(marked, 900)]).toEqual(['ready', 0]);
    expect(elapsedMs(gameReducer(marked, move), 1500)).toBe(500);
  });

  test('is won once the cells that it left are open', () => {
    expect(play({ layout, position }, reveal(0, 2)).view.status).toBe('won');
  });

  test('goes back no further than the position, by undo, retry or a new game', () => {
    const game = play({ layout, position }, mark(0, 0), reveal(0, 1));
    for (const actions of [[undo, undo, undo], [{ type: 'retry' }], [{ type: 'newGame' }]]) {
      expect(actions.reduce(gameReducer, game).view).toEqual({
        ...play({ layout, position }).view,
        assisted: true,
      });
    }
  });

  test('keeps its clock through an undo when a chord began it', () => {
    const game = play({ layout, position }, chord(1, 0, 1000), mark(3, 2), { ...undo, at: 4000 });
    expect([game.view.status, elapsedMs(game)]).toEqual(['playing', 3000]);
  });

  test('leaves a half-open zero as it is, for a chord to finish', () => {
    const halfOpen = { layout, position: ['...0', '....', '....'] };
    expect(play(halfOpen).view.rows).toEqual(halfOpen.position);
    expect(play(halfOpen, chord(3, 0)).view.rows).toEqual(['.100', '.111', '....']);
  });

  test('wins by flags only once it has started, and once its wrong flags are gone', () => {
    const flagged = { layout, position: ['F100', '.111', '...F'], winByFlags: true };
    expect(play(flagged).view.status).toBe('ready');
    expect(play(flagged, reveal(0, 1)).view.status).toBe('won');
    const wrong = play({ ...flagged, position: ['F100', '.111', '..F.'] }, reveal(0, 1));
    expect(wrong.view.status).toBe('playing');
    expect([mark(2, 2), mark(3, 2)].reduce(gameReducer, wrong).view.status).toBe('won');
  });

  test.each([
    ['F100', 'position must be an array of strings, but is "F100".'],
    [null, 'position must be an array of strings, but is null.'],
    [['F100'], 'position.length must be 3 like the layout, but is 1.'],
    [['F100', 7, '....'], 'position[1] must be a string, but is 7.'],
    [['F100', '.11', '....'], 'position[1].length must be 4 like the layout, but is 3.'],
    [
      ['F100', '.121', '....'],
      `position[1][2], the cell at x 2, y 1, must be ".", "F", "?" or the layout's "1", but is "2".`,
    ],
    [
      ['0100', '....', '....'],
      `position[0][0], the cell at x 0, y 0, must be ".", "F" or "?" on the layout's mine, but is "0".`,
    ],
    [
      ['*100', '....', '....'],
      `position[0][0], the cell at x 0, y 0, must be ".", "F" or "?" on the layout's mine, but is "*".`,
    ],
    [['F100', '1111', '001.'], 'position must leave a safe cell to open, but is already solved.'],
  ])('refuses %j', (bad, message) => {
    expect(failureOf(() => createGame({ layout, position: bad }))).toBe(`invalid-position: ${message}`);
  });

  test('needs a layout', () => {
    expect(failureOf(() => createGame({ position }))).toMatch(/^invalid-option: layout must be given along/);
  });
});
