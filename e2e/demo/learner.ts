// Solves the site's puzzles as a player does, from what the board shows.
import { expect, type Locator, type Page } from '@playwright/test';
import type { Point } from 'minesweeper-core';
import { mineProbabilities } from 'minesweeper-core/solver';
import { cell, drawn } from '../board.ts';

export function puzzle(page: Page): Locator {
  return page.locator('[data-puzzle]');
}

/** The covered cells with their risks, the lowest first. */
export async function risksIn(root: Locator): Promise<(Point & { risk: number })[]> {
  const rows = await drawn(root);
  const counter = await root.locator('[data-part="counter"]').getAttribute('aria-label');
  const mines = Number(counter?.match(/\d+/)) + rows.join('').split('F').length - 1;
  const width = rows[0].length;
  const risks = mineProbabilities({ width, height: rows.length, mines, rows, flagsAreMines: true });
  return rows
    .flatMap((row, y) =>
      Array.from(row.matchAll(/\./g), ({ index: x }) => ({ x, y, risk: risks[y * width + x] })),
    )
    .sort((a, b) => a.risk - b.risk);
}

/** Flags what is proven and opens the safest cell, until the puzzle on show is solved. */
export async function solve(page: Page): Promise<void> {
  const root = puzzle(page);
  while ((await root.getAttribute('data-puzzle')) !== 'solved') {
    const cells = await risksIn(root);
    const mine = cells.find(({ risk }) => risk === 1);
    const { x, y } = mine ?? cells[0];
    await cell(root, x, y).press(mine ? 'f' : 'Enter');
    await expect(root).toHaveAttribute('data-answer', /^(right|bestGuess)$/);
  }
}
