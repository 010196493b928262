import type { Point } from 'minesweeper-core';
import type { Hint } from 'minesweeper-core/solver';
import { nameCell } from './command.ts';

const MOST_CELLS = 8;

/** A hint in words: what to do, and on the last line what proves it. */
export function describeHint({ kind, safe, mines, numbers, wrongFlags, guess }: Hint): string {
  if (guess?.risk === 0) return `Safe: ${nameCell(guess)}.`;
  if (guess) {
    const risk = Math.max(guess.risk * 100, 0.1).toFixed(1);
    return `No cell is certain. The best guess is ${nameCell(guess)}, with a risk of ${risk}%.`;
  }
  if (kind === 'none') return 'Nothing is left to work out.';

  const reasons = [
    ...(kind === 'mineCount' ? ['the count of mines left'] : []),
    ...(numbers.length > 0 ? [`the ${numbers.length === 1 ? 'number' : 'numbers'} at ${list(numbers)}`] : []),
  ];
  const findings = { 'Wrong flag': wrongFlags, Safe: safe, Mine: mines };
  return [
    ...Object.entries(findings).flatMap(([name, cells]) =>
      cells.length > 0 ? `${name}: ${list(cells)}.` : [],
    ),
    `This follows from ${reasons.join(' and ')}.`,
  ].join('\n');
}

function list(cells: readonly Point[]): string {
  const more = cells.length > MOST_CELLS ? [`and ${cells.length - MOST_CELLS} more`] : [];
  return [...cells.slice(0, MOST_CELLS).map(nameCell), ...more].join('; ');
}
