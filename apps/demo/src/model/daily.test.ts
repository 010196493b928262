import { expect, test } from 'vitest';
import { dailyBoard, dailyStreak } from './daily.ts';

test('each day has its own board, with an opening at its start cell', async () => {
  const dates = Array.from({ length: 30 }, (_, day) =>
    new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10),
  );
  const boards = await Promise.all(dates.map(dailyBoard));
  expect(new Set(boards.map(({ layout }) => layout.join())).size).toBe(30);
  for (const {
    layout,
    start: { x, y },
  } of boards) {
    expect(layout.slice(y - 1, y + 2).map((row) => row.slice(x - 1, x + 2))).toEqual(['...', '...', '...']);
  }
});

const won = (date, changes) => ({ date, won: true, assisted: false, ...changes });

test.each([
  ['runs across a month', [won('2027-02-28'), won('2027-03-01'), won('2027-03-02')], 3],
  ["stands while today's board is still to come", [won('2027-02-28'), won('2027-03-01')], 2],
  ['ends with a day that was missed', [won('2027-02-28')], 0],
  [
    'counts no loss, assisted win or other game',
    [won('2027-03-02'), won('2027-03-01', { assisted: true }), won('2027-03-01', { won: false }), won()],
    1,
  ],
])('a streak %s', (_, results, streak) => {
  expect(dailyStreak(results, '2027-03-02')).toBe(streak);
});
