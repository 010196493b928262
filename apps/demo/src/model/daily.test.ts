import { generateNoGuess } from 'minesweeper-core/solver';
import { expect, test } from 'vitest';
import { dailyRequest, dateAt, dayAfter } from './daily.ts';
import { dailyStreaks } from './records.ts';

test('each day has its own board, with an opening at its start cell', () => {
  const requests = Array.from({ length: 30 }, (_, day) =>
    dailyRequest(dateAt(new Date(2027, 0, day + 1).getTime())),
  );
  const layouts = requests.map((request) => generateNoGuess(request));
  expect(new Set(layouts.map(String)).size).toBe(30);
  for (const [i, { start }] of requests.entries()) {
    const around = layouts[i]
      .slice(start.y - 1, start.y + 2)
      .map((row) => row.slice(start.x - 1, start.x + 2));
    expect(around).toEqual(['...', '...', '...']);
  }
});

test("a date is the player's own, from midnight to midnight", () => {
  const times = [new Date(2027, 11, 31, 0, 0), new Date(2027, 11, 31, 23, 59)];
  expect(times.map((time) => dateAt(time.getTime()))).toEqual(['2027-12-31', '2027-12-31']);
  expect(dayAfter('2027-12-31')).toBe('2028-01-01');
});

const won = (date, changes) => ({ date, won: true, assisted: false, ...changes });

test.each([
  ['runs across a month', [won('2027-03-01'), won('2027-02-28'), won('2027-03-02')], 3, 3],
  ["stands while today's board is still to come", [won('2027-02-28'), won('2027-03-01')], 2, 2],
  ['ends with a day that was missed', [won('2027-02-27'), won('2027-02-28')], 0, 2],
  [
    'counts no loss, assisted win or other game',
    [won('2027-03-02'), won('2027-03-01', { assisted: true }), won('2027-03-01', { won: false }), won()],
    1,
    1,
  ],
])('a streak %s', (_, results, streak, bestStreak) => {
  expect(dailyStreaks(results, '2027-03-02')).toEqual({ streak, bestStreak });
});
