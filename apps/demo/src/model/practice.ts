// Endless practice. An address names a pattern and a seed, so a reload keeps the puzzle.
import { patterns, type Pattern } from 'minesweeper-core/solver';
import type { Screen } from './address.ts';

/** The screen of a pattern's puzzle. `random` is from 0 to 1. */
export function practiceScreen(pattern: Pattern, random: number): Screen {
  return { name: 'practice', id: `${pattern}.${Math.floor(random * 1e9)}` };
}

/** The puzzle that an address names, if there is one. */
export function readPractice(id: string): { pattern: Pattern; seed: string } | undefined {
  const [name, seed = '0'] = id.split('.');
  const pattern = patterns.find((known) => known === name);
  return pattern && { pattern, seed };
}

export function practiceTask(pattern: Pattern): string {
  return `practice ${pattern}`;
}
