// Real clicks in Chromium, on production builds of our component and of react-minesweeper.
import { chromium, type Browser, type Page } from '@playwright/test';
import {
  createGame,
  gameLayout,
  gameReducer,
  neighbours,
  type BoardSize,
  type Point,
} from 'minesweeper-core';
import { join } from 'node:path';
import { build, preview, type InlineConfig } from 'vite';
import { chromiumOptions } from '../../scripts/browsers.ts';
import { median, ratioRow, type Row } from '../compare.ts';

const WARM_UP = 50;
const CLICKS = 200;

const config: InlineConfig = {
  root: import.meta.dirname,
  logLevel: 'error',
  resolve: {
    alias: { 'react-minesweeper': join(import.meta.dirname, '../peers/node_modules/react-minesweeper') },
  },
  // An isolated page has a clock that is fine enough.
  preview: {
    headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' },
  },
};

async function open(browser: Browser, url: string, isOurs: boolean, layout: string[]): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(url);
  await page.evaluate((game) => window.mountGame(game.isOurs, game.layout), { isOurs, layout });
  return page;
}

async function compare(browser: Browser, url: string, size: BoardSize): Promise<number[]> {
  const layout =
    gameLayout(gameReducer(createGame({ difficulty: size, seed: 1 }), { type: 'reveal', x: 0, y: 0 })) ?? [];
  const isMine = ({ x, y }: Point): boolean => layout[y][x] === '*';
  const numbers = Array.from({ length: 30 * 16 }, (_, i) => ({ x: i % 30, y: Math.floor(i / 30) }))
    .filter((cell) => !isMine(cell) && neighbours(size, cell).some(isMine))
    .slice(0, WARM_UP + CLICKS);
  const pages = [await open(browser, url, true, layout), await open(browser, url, false, layout)];

  for (const { x, y } of numbers) {
    const selectors = [`[data-x="${x}"][data-y="${y}"]`, `tr:nth-child(${y + 1}) td:nth-child(${x + 1})`];
    for (const [i, page] of pages.entries()) {
      // The button is down for a moment, and the page is painted between clicks, as it is for a player.
      await page.click(selectors[i], { delay: 30 });
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    }
  }
  const times = await Promise.all(pages.map((page) => page.evaluate(() => window.clickTimes)));
  await Promise.all(pages.map((page) => page.close()));
  if (times.some(({ length }) => length !== numbers.length))
    throw new Error('A click did not open its cell.');
  return times.map((list) => median(list.slice(WARM_UP)));
}

export async function benchClicks(): Promise<Row[]> {
  await build(config);
  const server = await preview(config);
  const url = server.resolvedUrls?.local[0] ?? '';
  const browser = await chromium.launch(chromiumOptions());
  try {
    const [expert, peerExpert] = await compare(browser, url, { width: 30, height: 16, mines: 99 });
    const [large, peerLarge] = await compare(browser, url, { width: 100, height: 100, mines: 1500 });
    return [
      ratioRow('click to commit, expert', expert, peerExpert, '2× as fast'),
      ratioRow('click to commit, 100 × 100', large, peerLarge, '15× as fast'),
    ];
  } finally {
    await browser.close();
    await server.close();
  }
}
