import type { CDPSession, Locator, Page } from '@playwright/test';

/** Measures the processor time of a page's main thread. */
export interface Meter {
  page: Page;
  session: CDPSession;
  /** The milliseconds from an input to the painted frame after it. */
  time: (input: () => Promise<unknown>) => Promise<number>;
  /** The milliseconds of a real click, from its press, until `isDone` holds in the page and that is painted. */
  click: (target: Locator, isDone?: () => Promise<unknown>) => Promise<number>;
}

/** Long enough for the work that a click leaves for later, such as storing a game, to end before the next one. */
const SETTLE_MS = 120;

export async function meterOf(page: Page): Promise<Meter> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const painted = (): Promise<unknown> =>
    page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');

  async function threadMs(): Promise<number> {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN);
  }

  async function time(input: () => Promise<unknown>): Promise<number> {
    const before = await threadMs();
    await input();
    await painted();
    return (await threadMs()) - before;
  }

  async function click(target: Locator, isDone?: () => Promise<unknown>): Promise<number> {
    await target.hover();
    await page.waitForTimeout(SETTLE_MS);
    return time(async () => {
      await page.mouse.down();
      await painted();
      await page.mouse.up();
      await isDone?.();
    });
  }

  return { page, session, time, click };
}
