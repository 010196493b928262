import { expect } from '@playwright/test';
import { cell, drawn, small, test } from '../board.ts';
import {
  button,
  closeScreen,
  dialog,
  dropFile,
  expectStatus,
  openLayout,
  SMALL_RAWVF,
  startLevel,
  visit,
} from './site.ts';

const screens = (page) => page.locator('dialog h2');

test('Back closes a screen, Forward and a reload bring it back, and the game goes on', async ({
  page,
  baseURL,
}) => {
  const rows = await startLevel(await visit(page), 'Expert');
  await button(page, 'Settings').click();
  await expect(page).toHaveURL(`${baseURL}#settings`);
  await page.goBack();
  await expect(screens(page)).toHaveCount(0);
  await expectStatus(page, 'playing');
  expect(await drawn(page)).toEqual(rows);
  await page.goForward();
  await expectStatus(page, 'paused');
  await page.reload();
  await expect(screens(page)).toHaveText(['Settings']);
  await closeScreen(page);
  await expect(page).toHaveURL(baseURL);
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('every screen opens by its address, and closes without leaving the site', async ({ page, baseURL }) => {
  for (const [address, title, text] of [
    ['settings', 'Settings', 'Theme'],
    ['history', 'History', 'Finished games will show here'],
    ['how-to-play', 'How to play', 'Read the numbers'],
    ['embed', 'Use it in your app', 'import'],
    ['custom', 'Custom board', 'Width'],
    ['share', 'Share and download', 'Open a cell first'],
    ['unfinished', 'Unfinished games', 'no other unfinished game'],
    ['review=gone', 'Review', 'nothing to show'],
    ['replay', 'Replay', 'nothing to show'],
    ['analyse', 'Analyse', 'Copy your board here'],
  ]) {
    await page.goto('about:blank');
    await page.goto(`./?from=mail#${address}`);
    await expect(dialog(page, title)).toContainText(text);
    await page.keyboard.press('Escape');
    await expect(page).toHaveURL(`${baseURL}?from=mail`);
    await expect(screens(page)).toHaveCount(0);
  }
});

test('a review over History, a replay and a position all survive a reload', async ({ page }) => {
  const expectBoardAfterReload = async (title, cells) => {
    await dialog(page, title).getByRole('grid').waitFor();
    await page.reload();
    await expect(dialog(page, title).getByRole('gridcell')).toHaveCount(cells);
  };
  await openLayout(await visit(page), small);
  await cell(page, 4, 0).click();
  await button(page, 'Review').click();
  await expectBoardAfterReload('Review', 20);
  await closeScreen(page);
  await button(page, 'History').click();
  await button(dialog(page), 'Review').click();
  await expect(page).toHaveURL(/#history\/review=\w+$/);
  await expectBoardAfterReload('Review', 20);
  await page.goBack();
  await expect(screens(page)).toHaveText(['History']);
  await dropFile(page, 'a.rawvf', SMALL_RAWVF);
  await expectBoardAfterReload('Replay', 2);
  await dropFile(page, 'a.mine', '4x1x2\n1HHH\n');
  await expectBoardAfterReload('Analyse', 4);
  await page.goBack();
  await expect(screens(page)).toHaveCount(0);
});

test('Escape closes the screens that a reload has opened together, and the game can be played', async ({
  page,
}) => {
  await page.goto('./#history/settings');
  await dialog(page, 'Settings').getByLabel('Theme').waitFor();
  for (let i = 0; i < 2; i++) await page.keyboard.press('Escape');
  await expect(screens(page)).toHaveCount(0);
  await startLevel(page, 'Expert');
  await expectStatus(page, 'playing');
});

test('a double click opens a screen, or closes it, and no more', async ({ page, baseURL }) => {
  await visit(page);
  for (const name of ['Settings', 'History', 'How to play', 'Custom', 'Share', 'Use it in your app']) {
    await button(page, name).dblclick();
    await button(page, 'Close').click({ trial: true });
    await button(page, 'Close').evaluate((close) => [close.click(), close.click()]);
    await expect(screens(page)).toHaveCount(0);
    await expect(page).toHaveURL(baseURL);
  }
  await button(page, 'Settings').click();
  await page.mouse.click(5, 400);
  await expect(screens(page)).toHaveCount(0);
});
