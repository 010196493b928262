import { levels } from 'minesweeper-core';
import type { Result } from '../storage/results.ts';
import type { SharedBoard } from './link.ts';

const DAY_MS = 86_400_000;

/** The player's own date, as 2026-12-31. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** The no-guess board of a date, the same on every device. */
export async function dailyBoard(date: string): Promise<SharedBoard> {
  const { generateNoGuess } = await import('minesweeper-core/solver');
  const day = Date.parse(date) / DAY_MS;
  const start = { x: 3 + ((day * 7) % 10), y: 3 + ((day * 3) % 9) };
  return { layout: generateNoGuess({ ...levels.intermediate, seed: `daily ${date}`, start }), start };
}

/** How many days in a row the daily board was won unassisted. Today's may be still to come. */
export function dailyStreak(results: readonly Result[], date: string): number {
  const won = new Set(
    results.filter((result) => result.won && !result.assisted).map((result) => Date.parse(result.date ?? '')),
  );
  const last = won.has(Date.parse(date)) ? Date.parse(date) : Date.parse(date) - DAY_MS;
  let streak = 0;
  while (won.has(last - streak * DAY_MS)) streak++;
  return streak;
}
