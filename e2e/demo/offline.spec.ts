import { expect } from '@playwright/test';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { cell, drawn, test } from '../board.ts';
import { button, expectStatus } from './site.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
let server;
let url;
/** Added to the service worker, which makes it a new version. */
let release;

test.use({ serviceWorkers: 'allow' });

// A server of the test's own, so that it can publish a new version and go down.
test.beforeEach(async ({ page }) => {
  release = '';
  server = createServer(async (request, response) => {
    const file = new URL(request.url, url).pathname.replace('/app/', '') || 'index.html';
    const content = await readFile(new URL(`../../apps/demo/dist/${file}`, import.meta.url)).catch(
      () => undefined,
    );
    response.writeHead(content ? 200 : 404, {
      'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
    });
    response.end(file === 'sw.js' ? String(content) + release : content);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  url = `http://127.0.0.1:${server.address().port}/app/`;
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
});

test.afterEach(() => server.close().closeAllConnections());

test('the site can be installed', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's browser profile is a private one, into which nothing installs.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await session.send('Page.getAppManifest')).manifest).toMatchObject({
    startUrl: url,
    display: 'kStandalone',
  });
});

test('after one visit it works offline, the solver and the review included', async ({ page, context }) => {
  server.close().closeAllConnections();
  await context.setOffline(true);
  await page.clock.setFixedTime(new Date(2027, 2, 10, 12));
  await page.reload();
  await button(page, 'Daily').click();
  await page.locator('[aria-description="Start here"]').click();
  await button(page, 'Probabilities').click();
  await page.locator('[data-risk="100"]').first().click();
  await button(page, 'Review').click();
  await expect(page.getByText('was certain to be a mine')).toBeVisible();
});

test('an update waits for the last tab to close, and never interrupts a game', async ({ page, context }) => {
  await button(page, 'Expert').click();
  await cell(page, 9, 9).click();
  const rows = await drawn(page);
  const isWaiting = (tab) => tab.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  release = '\n// The next version.';
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(() => isWaiting(page)).toBe(true);
  await page.keyboard.press('h');
  await expect(page.locator('[data-hint]').first()).toBeVisible();
  await expectStatus(page, 'playing');

  const next = await context.newPage();
  await page.close();
  await expect(async () => {
    await next.goto('about:blank');
    await next.waitForTimeout(500);
    await next.goto(url);
    expect(await isWaiting(next)).toBe(false);
  }).toPass();
  await button(next, 'Resume').click();
  expect(await drawn(next)).toEqual(rows);
});
