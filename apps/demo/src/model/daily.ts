import { levels, type BoardSize, type Point } from 'minesweeper-core';
import type { SharedBoard } from './link.ts';
import type { Result } from './result.ts';

const DAY_MS = 86_400_000;

export const DAILY_SIZE = levels.intermediate;

/** The board of a date, which is written as 2026-12-31. */
export interface DailyBoard extends SharedBoard {
  date: string;
}

/** The player's own date at a time. */
export function dateAt(time: number): string {
  const local = new Date(time);
  return dateOfDay(Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()) / DAY_MS);
}

export function dayAfter(date: string): string {
  return dateOfDay(dayOf(date) + 1);
}

/** What the no-guess generator is asked for on a date, the same on every device. */
export function dailyRequest(date: string): BoardSize & { seed: string; start: Point } {
  const day = dayOf(date);
  return { ...DAILY_SIZE, seed: `daily ${date}`, start: { x: 3 + ((day * 7) % 10), y: 3 + ((day * 3) % 9) } };
}

/** How many days in a row the daily board was won unassisted, now and at most. Today's may be still to come. */
export function dailyStreaks(
  results: readonly Result[],
  today: string,
): { streak: number; bestStreak: number } {
  const wins = results.flatMap(({ won, assisted, date }) => (won && !assisted && date ? [dayOf(date)] : []));
  const runUpTo = new Map<number, number>();
  for (const day of wins.toSorted((a, b) => a - b)) runUpTo.set(day, (runUpTo.get(day - 1) ?? 0) + 1);
  return {
    streak: runUpTo.get(dayOf(today)) ?? runUpTo.get(dayOf(today) - 1) ?? 0,
    bestStreak: Math.max(0, ...runUpTo.values()),
  };
}

/** Days since 1970. */
function dayOf(date: string): number {
  return Date.parse(date) / DAY_MS;
}

function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}
