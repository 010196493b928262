import { expect, test } from 'vitest';
import { pressedArea, restingMouse, stepMouse } from './machine.ts';

/** Runs events such as "leftDown leftUp:open"; the target is a covered cell unless named. */
function run(events, clickToChord = false) {
  const result = { mouse: restingMouse, moves: [], clicks: [] };
  for (const [event, target = 'covered'] of events.split(' ').map((word) => word.split(':'))) {
    const { mouse, move, click } = stepMouse(result.mouse, event, target, clickToChord);
    result.mouse = mouse;
    if (move) result.moves.push(move);
    if (click) result.clicks.push(click);
  }
  return result;
}

test.each([
  ['left waits for its release', 'leftDown', [], []],
  ['left reveals on release', 'leftDown leftUp', ['reveal'], ['left']],
  ['right marks on press', 'rightDown', ['mark'], ['right']],
  ['a release without a press does nothing', 'leftUp rightUp', [], []],
  ['both buttons chord once, left up first', 'leftDown rightDown leftUp rightUp', ['chord'], ['chord']],
  ['both buttons chord once, right up first', 'leftDown rightDown rightUp leftUp', ['chord'], ['chord']],
  [
    'a right press that joins a chord is no right click',
    'rightDown:open leftDown leftUp rightUp',
    ['chord'],
    ['chord'],
  ],
  ['a right click on an open cell is counted', 'rightDown:open rightUp:open', [], ['right']],
  [
    'the leftover button arms another chord',
    'leftDown rightDown rightUp rightDown rightUp leftUp',
    ['chord', 'chord'],
    ['chord', 'chord'],
  ],
  [
    'the 1.5 click marks and chords',
    'rightDown leftDown:open leftUp:open rightUp:open',
    ['mark', 'chord'],
    ['right', 'chord'],
  ],
  ['Shift and left chord', 'shiftLeftDown leftUp', ['chord'], ['chord']],
  [
    'the middle button chords and leaves the others alone',
    'leftDown middleDown middleUp leftUp',
    ['chord', 'reveal'],
    ['chord', 'left'],
  ],
  [
    'a release off the board is counted and moves nothing',
    'leftDown leftUp:outside middleUp:outside',
    [],
    ['left', 'chord'],
  ],
])('%s', (_, events, moves, clicks) => {
  expect(run(events)).toMatchObject({ moves, clicks });
});

test('clickToChord chords an open cell, and counts a left click', () => {
  expect(run('leftDown leftUp:open', true)).toMatchObject({ moves: ['chord'], clicks: ['left'] });
  expect(run('leftDown leftUp:open', false).moves).toEqual(['reveal']);
  expect(run('leftDown leftUp', true).moves).toEqual(['reveal']);
});

test.each([
  ['leftDown', 'covered', 'cell'],
  ['leftDown', 'open', 'block'],
  ['leftDown', 'outside', 'none'],
  ['rightDown', 'covered', 'none'],
  ['leftDown rightDown', 'covered', 'block'],
  ['shiftLeftDown', 'covered', 'block'],
  ['middleDown', 'covered', 'block'],
  ['leftDown rightDown rightUp', 'covered', 'none'],
  ['leftDown rightDown leftUp', 'covered', 'none'],
])('after %s over a cell that is %s, the pressed area is: %s', (events, target, area) => {
  expect(pressedArea(run(events).mouse, target, true)).toBe(area);
});
