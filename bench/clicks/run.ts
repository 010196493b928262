// Clicks in Chromium, on production builds of our component and of react-minesweeper.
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
import type { Contender } from './page.tsx';

const CONTENDERS: Contender[] = ['ours', 'peer', 'floor'];
const CLICKS = 150;
const WARM_UP_GAMES = 5;
const SCRIPTED_GAMES = 9;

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

async function medianTime(page: Page): Promise<number> {
  const times = await page.evaluate(() => window.clickTimes);
  if (times.length !== CLICKS) throw new Error(`${CLICKS} clicks changed the page ${times.length} times.`);
  return median(times);
}

async function compare(
  browser: Browser,
  url: string,
  name: string,
  size: BoardSize,
  goal: string,
): Promise<Row[]> {
  const layout =
    gameLayout(gameReducer(createGame({ difficulty: size, seed: 1 }), { type: 'reveal', x: 0, y: 0 })) ?? [];
  const isMine = ({ x, y }: Point): boolean => layout[y][x] === '*';
  const numbers = Array.from({ length: 30 * 16 }, (_, i) => ({ x: i % 30, y: Math.floor(i / 30) }))
    .filter((cell) => !isMine(cell) && neighbours(size, cell).some(isMine))
    .slice(0, CLICKS);

  const pages = await Promise.all(
    CONTENDERS.map(() => browser.newPage({ viewport: { width: 1280, height: 720 } })),
  );
  await Promise.all(pages.map((page) => page.goto(url)));
  const mount = (i: number): Promise<Point[]> =>
    pages[i].evaluate((args) => window.mountGame(...args), [
      CONTENDERS[i],
      layout,
      numbers,
    ] satisfies Parameters<Window['mountGame']>);

  async function byScript(way: string, events: string[]): Promise<Row> {
    const ours: number[] = [];
    const peer: number[] = [];
    for (let game = 0; game < WARM_UP_GAMES + SCRIPTED_GAMES; game++) {
      for (const [i, page] of pages.entries()) {
        await mount(i);
        await page.evaluate((types) => window.clickAll(types), events);
      }
      if (game < WARM_UP_GAMES) continue;
      ours.push(await medianTime(pages[0]));
      peer.push(await medianTime(pages[1]));
    }
    return ratioRow(`click to commit, ${name}, ${way}`, median(ours), median(peer), goal);
  }

  const scripted = [
    await byScript('a bare click', ['click']),
    await byScript('a scripted press', ['pointerdown', 'pointerup', 'click']),
  ];

  const places = await Promise.all(CONTENDERS.map((_, i) => mount(i)));
  for (let click = 0; click < CLICKS; click++) {
    for (const [i, page] of pages.entries()) {
      // The button is down for a moment, and the page is painted between clicks, as it is for a player.
      await page.mouse.click(places[i][click].x, places[i][click].y, { delay: 30 });
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    }
  }
  const [ours, peer, floor] = await Promise.all(pages.map(medianTime));
  await Promise.all(pages.map((page) => page.close()));
  return [
    ...scripted,
    ratioRow(`click to commit, ${name}, by mouse`, ours, peer, goal),
    ratioRow('the same, with one <div> in our place', floor, peer, ''),
  ];
}

export async function benchClicks(): Promise<Row[]> {
  await build(config);
  const server = await preview(config);
  const url = server.resolvedUrls?.local[0] ?? '';
  const browser = await chromium.launch(chromiumOptions());
  try {
    return [
      ...(await compare(browser, url, 'expert', { width: 30, height: 16, mines: 99 }, '2× as fast')),
      ...(await compare(browser, url, '100 × 100', { width: 100, height: 100, mines: 1500 }, '15× as fast')),
    ];
  } finally {
    await browser.close();
    await server.close();
  }
}
