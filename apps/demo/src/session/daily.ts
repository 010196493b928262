import { fingerprint } from '../model/boards.ts';
import { DAILY_SIZE, dailyRequest, dayAfter, type DailyBoard } from '../model/daily.ts';

/** The no-guess board of a date. Throws if the generator cannot be fetched. */
export async function dailyBoard(date: string): Promise<DailyBoard> {
  const { generateNoGuess } = await import('minesweeper-core/solver');
  const request = dailyRequest(date);
  return { layout: generateNoGuess(request), start: request.start, date };
}

/** The daily board with this layout: today's, or tomorrow's from a friend whose day has begun. */
export async function asDaily(layout: readonly string[], today: string): Promise<DailyBoard | undefined> {
  if (layout.length !== DAILY_SIZE.height || layout[0].length !== DAILY_SIZE.width) return undefined;
  const boards = await Promise.all([today, dayAfter(today)].map(dailyBoard));
  return boards.find((daily) => fingerprint(daily.layout) === fingerprint(layout));
}
