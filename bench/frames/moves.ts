// The site plays a game of expert by chance. Our component and the peer then get its board and its clicks.
import type { Locator, Page } from '@playwright/test';
import type { Point } from 'minesweeper-core';
import type { Meter } from './meter.ts';

export type Work = 'a number' | 'an opening' | 'a loss' | 'a new game';

/** The times of each kind of work, in milliseconds. */
export type Times = Record<Work, number[]>;

interface PlayedGame {
  layout: string[];
  clicks: (Point & { work: Work })[];
}

const FIRST_CLICK = { x: 15, y: 8 };

export function noTimes(): Times {
  return { 'a number': [], 'an opening': [], 'a loss': [], 'a new game': [] };
}

export function cellOf(page: Page, { x, y }: Point): Locator {
  return page.locator(`[data-x="${x}"][data-y="${y}"]`);
}

/** The `data-state` of each cell, row by row. */
function statesOf(page: Page): Promise<string[][]> {
  return page.evaluate(() =>
    Array.from(document.querySelectorAll('[role="row"]'), (row) =>
      Array.from(row.children, (cell) => cell.getAttribute('data-state') ?? ''),
    ),
  );
}

/** Plays until a mine is hit, and starts a new game. */
export async function playSite({ page, click }: Meter, times: Times): Promise<PlayedGame> {
  const clicks: PlayedGame['clicks'] = [];
  for (let cell = FIRST_CLICK, open = 0; ;) {
    const ms = await click(cellOf(page, cell));
    const states = await statesOf(page);
    const opened = states.flat().filter((state) => state === 'open').length - open;
    open += opened;
    let work: Work = opened > 1 ? 'an opening' : 'a number';
    if (opened === 0) work = 'a loss';
    times[work].push(ms);
    clicks.push({ ...cell, work });

    if (work === 'a loss') {
      // The statistics follow the loss, and must not count for the new game.
      await page.locator('[data-part="statistics"]').waitFor();
      times['a new game'].push(await click(page.locator('[data-face]')));
      const layout = states.map((row) =>
        row.map((state) => (state === 'mine' || state === 'exploded' ? '*' : '.')).join(''),
      );
      return { layout, clicks };
    }
    const covered = states.flatMap((row, y) =>
      row.flatMap((state, x) => (state === 'covered' ? { x, y } : [])),
    );
    cell = covered[Math.floor(Math.random() * covered.length)];
  }
}

export async function playOurs(
  { page, click }: Meter,
  { layout, clicks }: PlayedGame,
  times: Times,
): Promise<void> {
  await page.evaluate((rows) => window.mountOurs({ layout: rows }), layout);
  for (const cell of clicks) times[cell.work].push(await click(cellOf(page, cell)));
  times['a new game'].push(await click(page.locator('[data-face]')));
}

export async function playPeer(
  { page, click }: Meter,
  { layout, clicks }: PlayedGame,
  times: Times,
): Promise<void> {
  await page.evaluate((rows) => window.mountPeer(rows), layout);
  for (const { x, y, work } of clicks) {
    times[work].push(await click(page.locator(`tr:nth-child(${y + 1}) > :nth-child(${x + 1})`)));
  }
}
