import { expect } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { cell, test } from '../board.ts';
import { button, dialog, expectStatus, startLevel, visit } from './site.ts';

const MOST_BYTES = 120_000;

test('the first visit loads at most 120 kB gzipped, with all that play needs', async ({ page }) => {
  const bodies = [];
  page.on('response', (response) => bodies.push(response.body()));
  await startLevel(await visit(page), 'Expert');
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`The first visit loads ${bytes} bytes gzipped.`);
  expect(bytes).toBeLessThanOrEqual(MOST_BYTES);

  const text = (await Promise.all(bodies)).join();
  for (const later of ['扫雷', 'RawVF_Version', 'minesweeper-history', 'RMV file', 'Best times'])
    expect(text).not.toContain(later);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the first visit loads only the zoom besides', async ({ page }) => {
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await (await visit(page)).locator('[data-zoom]').waitFor();
    const bytesOf = async (some) =>
      (await Promise.all(some.map((one) => one.body()))).reduce(
        (sum, body) => sum + gzipSync(body).length,
        0,
      );
    const isZoom = (response) => /\/(Zoom|Button)-/.test(response.url());
    console.log(`The zoom is ${await bytesOf(responses.filter(isZoom))} bytes gzipped.`);
    expect(await bytesOf(responses.filter((one) => !isZoom(one)))).toBeLessThanOrEqual(MOST_BYTES);
  });
});

test('a screen that cannot be fetched says so, and the game goes on', async ({ page, errors }) => {
  await visit(page);
  await page.route('**/*.js', (route) => route.abort());
  await button(page, 'History').click();
  await expect(dialog(page)).toContainText('could not be loaded');
  await page.goBack();
  await button(page, 'Daily').click();
  await expect(page.locator('.notice')).toContainText('could not be loaded');
  await button(page, 'Expert').click();
  await cell(page, 9, 9).click();
  await expectStatus(page, 'playing');
  expect(errors.splice(0).filter((error) => !/Failed to (load|fetch)/.test(error))).toEqual([]);
});
