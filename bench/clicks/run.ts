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

const BOARDS: [name: string, size: BoardSize, goal: string][] = [
  ['expert', { width: 30, height: 16, mines: 99 }, '2× as fast'],
  ['100 × 100', { width: 100, height: 100, mines: 1500 }, '15× as fast'],
];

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

/** How a cell is clicked, and the event on which ours moves. The peer always moves on `click`. */
interface Clicker {
  name: string;
  ourEvent: string;
  click: (page: Page, selector: string) => Promise<void>;
}

const CLICKERS: Clicker[] = [
  {
    name: 'click event',
    ourEvent: 'click',
    click: (page, selector) => page.dispatchEvent(selector, 'click'),
  },
  // The button is down for a moment, as it is for a player.
  {
    name: 'mouse release',
    ourEvent: 'pointerup',
    click: (page, selector) => page.click(selector, { delay: 30 }),
  },
];

async function open(browser: Browser, url: string, ...game: Parameters<Window['mountGame']>): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(url);
  await page.evaluate((args) => window.mountGame(...args), game);
  return page;
}

async function compare(browser: Browser, url: string, size: BoardSize, clicker: Clicker): Promise<number[]> {
  const layout =
    gameLayout(gameReducer(createGame({ difficulty: size, seed: 1 }), { type: 'reveal', x: 0, y: 0 })) ?? [];
  const isMine = ({ x, y }: Point): boolean => layout[y][x] === '*';
  const numbers = Array.from({ length: 30 * 16 }, (_, i) => ({ x: i % 30, y: Math.floor(i / 30) }))
    .filter((cell) => !isMine(cell) && neighbours(size, cell).some(isMine))
    .slice(0, WARM_UP + CLICKS);
  const pages = [
    await open(browser, url, true, layout, clicker.ourEvent),
    await open(browser, url, false, layout, 'click'),
  ];

  for (const { x, y } of numbers) {
    const selectors = [`[data-x="${x}"][data-y="${y}"]`, `tr:nth-child(${y + 1}) td:nth-child(${x + 1})`];
    for (const [i, page] of pages.entries()) {
      await clicker.click(page, selectors[i]);
      // The page is painted between clicks.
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
    const rows: Row[] = [];
    for (const clicker of CLICKERS) {
      for (const [name, size, goal] of BOARDS) {
        const [ours, theirs] = await compare(browser, url, size, clicker);
        rows.push(ratioRow(`${clicker.name} to commit, ${name}`, ours, theirs, goal));
      }
    }
    return rows;
  } finally {
    await browser.close();
    await server.close();
  }
}
