// Drives and reads a board in a real browser, through its public markup alone.
import { test as base, expect, type FrameLocator, type Locator, type Page } from '@playwright/test';
import type { Point } from 'minesweeper-core';
import type { MinesweeperProps } from 'minesweeper-react';

type Root = Page | Locator | FrameLocator;

/** Runs in a page. The state is in the window's name, so that a reload goes on with the sequence. */
function seedRandom(seed: number): void {
  Math.random = () => {
    const state = ((Number(window.name) || seed) * 48_271) % 0x7fff_ffff;
    window.name = String(state);
    return state / 0x7fff_ffff;
  };
}

/** A test that deals the same boards in every run, and also fails if its page throws or logs an error. */
export const test = base.extend<{ errors: string[] }>({
  context: async ({ context }, run) => {
    const newPage = context.newPage.bind(context);
    let tabs = 0;
    context.newPage = async () => {
      const page = await newPage();
      await page.addInitScript(seedRandom, ++tabs);
      return page;
    };
    await run(context);
  },
  errors: [
    async ({ context }, run) => {
      const errors: string[] = [];
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await run(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** A click at (0, 0) opens all but the right column. */
export const small = ['....*', '.....', '....*', '.....'];

/** Opens the bare host page, with these games on it. */
export async function mount(page: Page, ...games: MinesweeperProps[]): Promise<void> {
  await page.goto('/');
  await page.waitForFunction(() => window.mount);
  for (const props of games) await page.evaluate(`mount(${JSON.stringify(props)})`);
}

/** Has the host page served with a Content-Security-Policy. */
export function enforcePolicy(page: Page, policy: string): Promise<void> {
  return page.setExtraHTTPHeaders({ 'x-policy': policy });
}

export function cell(root: Root, x: number, y: number): Locator {
  return root.locator(`[role="gridcell"][data-x="${x}"][data-y="${y}"]`);
}

export async function boxOf(element: Locator): Promise<Point & { width: number; height: number }> {
  const box = await element.boundingBox();
  if (!box) throw new Error('The element is not shown.');
  return box;
}

export async function middleOf(element: Locator): Promise<Point> {
  const { x, y, width, height } = await boxOf(element);
  return { x: x + width / 2, y: y + height / 2 };
}

/** The mounted rows, drawn as in a view. */
export function drawn(root: Root): Promise<string[]> {
  return root.locator('[role="grid"] [role="row"]').evaluateAll((rows) => {
    const marks: Record<string, string> = {
      covered: '.',
      flag: 'F',
      question: '?',
      mine: '*',
      exploded: 'X',
      'wrong-flag': '!',
    };
    return rows.map((row) =>
      Array.from(
        row.querySelectorAll<HTMLElement>('[data-state]'),
        ({ dataset }) => dataset.count ?? marks[dataset.state ?? ''],
      ).join(''),
    );
  });
}

/** What the games on the host page have dispatched, as "reveal 0 0". */
export function moves(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    window.actions.map((action) => ('x' in action ? `${action.type} ${action.x} ${action.y}` : action.type)),
  );
}

export async function expectNoOverflow(page: Page): Promise<void> {
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
  ).toBeLessThanOrEqual(0);
}
