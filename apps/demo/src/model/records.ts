import type { Result } from '../storage/results.ts';

/** The figures of one level and set of rules. Assisted games count for none of them. */
export interface Summary {
  games: number;
  assisted: number;
  /** The oldest first. */
  wins: Result[];
  best: Result[];
  streak: number;
  bestStreak: number;
}

const BEST_TIMES = 5;

/** Games with the same key compete with each other. */
export function groupKey({ size, origin, dealing, winByFlags }: Result): string {
  return [size.width, size.height, size.mines, origin, dealing, winByFlags].join(' ');
}

/** The results by their key, the group that was played last first. */
export function groupResults(results: readonly Result[]): Map<string, Result[]> {
  const groups = new Map<string, Result[]>(results.toReversed().map((result) => [groupKey(result), []]));
  for (const result of results) groups.get(groupKey(result))?.push(result);
  return groups;
}

export function summarize(results: readonly Result[]): Summary {
  const counted = results.filter(({ assisted }) => !assisted);
  const wins = counted.filter(({ won }) => won);
  let streak = 0;
  let bestStreak = 0;
  for (const { won } of counted) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const best = wins.toSorted((a, b) => a.timeMs - b.timeMs).slice(0, BEST_TIMES);
  return { games: counted.length, assisted: results.length - counted.length, wins, best, streak, bestStreak };
}

export function isBestTime(result: Result, results: readonly Result[]): boolean {
  return summarize(groupResults(results).get(groupKey(result)) ?? []).best[0]?.id === result.id;
}
