import { levels, type BoardSize, type Point } from 'minesweeper-core';
import type { SharedBoard } from './link.ts';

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

/** Days since 1970. */
export function dayOf(date: string): number {
  return Date.parse(date) / DAY_MS;
}

function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}
