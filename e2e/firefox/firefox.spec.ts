// Playwright cannot drive a stock Firefox, so Puppeteer does.
import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { ensureFirefox } from '../../scripts/browsers.ts';

test('a game of real clicks, chords and keys is won in Firefox', async ({ baseURL }) => {
  test.setTimeout(600_000);
  const browser = await launch({ browser: 'firefox', executablePath: ensureFirefox(), timeout: 120_000 });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(baseURL);
    await page.waitForFunction('window.mount');
    await page.evaluate(() => {
      window.mount({ layout: ['....*', '.....', '....*', '.....', '....*', '.....', '....*', '.....'] });
      window.mount({ difficulty: { width: 1000, height: 1000, mines: 10 } });
    });
    const at = (x, y) => `[data-x="${x}"][data-y="${y}"]`;
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel);

    await page.click(at(0, 0));
    await page.click(at(4, 0), { button: 'right' });
    await page.click(at(3, 0));
    await page.click(at(4, 2), { button: 'right' });
    await page.hover(at(3, 2));
    for (const button of ['left', 'right']) await page.mouse.down({ button });
    await page.waitForSelector(`${at(4, 3)}[data-pressed]`);
    for (const button of ['left', 'right']) await page.mouse.up({ button });
    for (const key of ['ArrowDown', 'ArrowDown', 'End', 'f']) await page.keyboard.press(key);
    await page.click(at(3, 4), { button: 'middle' });
    for (const key of ['PageDown', 'End', 'Enter']) await page.keyboard.press(key);

    await page.waitForSelector('[data-status="won"]');
    expect(await page.evaluate(() => window.actions.map(({ type, x, y }) => `${type} ${x} ${y}`))).toEqual([
      'reveal 0 0',
      'mark 4 0',
      'chord 3 0',
      'mark 4 2',
      'chord 3 2',
      'mark 4 4',
      'chord 3 4',
      'reveal 4 7',
    ]);

    // A board that scrolls is one tab stop here too.
    await page.$$eval('[data-face]', (faces) => faces[1].focus());
    for (const key of ['Tab', 'End']) await page.keyboard.press(key);
    expect(await focused()).toBe('covered, row 1, column 1000');
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
