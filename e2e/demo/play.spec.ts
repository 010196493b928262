import { expect } from '@playwright/test';
import { boxOf, cell, drawn, small, test } from '../board.ts';
import {
  button,
  closeScreen,
  expectStatus,
  game,
  inMenu,
  openLayout,
  pickCustom,
  startCell,
  startLevel,
  visit,
  win,
} from './site.ts';

test.beforeEach(({ page }) => visit(page));

test('it opens on a playable board, which is won with a result that moves and covers nothing', async ({
  page,
}) => {
  const before = await boxOf(page.getByRole('grid'));
  await cell(page, 4, 4).click();
  await win(page);
  const heading = page.getByRole('heading', { name: 'You win' });
  expect(await boxOf(page.getByRole('grid'))).toEqual(before);
  expect((await boxOf(heading)).y).toBeGreaterThan(before.y + before.height);
  await expect(page.getByText('New best time')).toBeVisible();
  await expect(page.locator('[data-figure="efficiency"]')).toContainText('%');
  await button(page, 'Play again').click();
  await expectStatus(page, 'ready');
  await expect(page.locator('[role="gridcell"]:focus')).toBeVisible();
});

test('expert is lost, and the same board can be tried again as assisted', async ({ page }) => {
  await button(page, 'Expert').click();
  await cell(page, 9, 9).click();
  const opening = await drawn(page);
  while ((await game(page).getAttribute('data-status')) === 'playing')
    await page.locator('[data-state="covered"]').first().click();
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  await button(page, 'Retry this board').click();
  await expect(page.getByText('counts as assisted')).toBeVisible();
  await startCell(page).click();
  expect(await drawn(page)).toEqual(opening);
});

test('each level has its size and its mines', async ({ page }) => {
  for (const [name, width, height, mines] of [
    ['Intermediate', 16, 16, 40],
    ['Expert', 30, 16, 99],
    ['20 × 20', 20, 20, 70],
    ['30 × 20', 30, 20, 100],
    ['Beginner', 9, 9, 10],
  ]) {
    await button(page, name).click();
    await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
    await expect(page.getByLabel(`${mines} mines left`)).toBeVisible();
    expect(await drawn(page)).toEqual(Array(height).fill('.'.repeat(width)));
  }
});

test('the custom form explains a bad entry, and keeps the game', async ({ page }) => {
  await button(page, 'Expert').click();
  await cell(page, 4, 4).click();
  for (const [values, message] of [
    [[9, 9, 81], 'Mines must be a whole number from 0 to 80, but is “81”.'],
    [['', 9, 1], 'Width must be a whole number from 1 to 1,000, but is empty.'],
    [[9, '2,5', 1], 'Height must be a whole number from 1 to 1,000, but is “2,5”.'],
  ]) {
    await pickCustom(page, ...values);
    await expect(page.locator('input:focus')).toHaveAccessibleDescription(message);
    await page.keyboard.press('Escape');
    await expect(button(page, 'Custom')).toBeFocused();
    await expectStatus(page, 'playing');
  }
  await pickCustom(page, ' １２ ', '1,000', 7);
  await expect(page.getByRole('grid')).toHaveAccessibleName('Minefield, 1000 rows by 12 columns');
});

test('Pause hides the board and stops the clock, and Undo takes back a fatal move', async ({ page }) => {
  await page.clock.setFixedTime(1e12);
  await openLayout(page, small);
  await cell(page, 0, 0).click();
  await page.clock.setFixedTime(1e12 + 5000);
  await button(page, 'Pause').press('Enter');
  expect(await drawn(page)).toEqual(Array(4).fill('.....'));
  await page.clock.setFixedTime(1e12 + 60_000);
  await expect(button(page, 'Resume')).toBeFocused();
  await page.keyboard.press('Enter');
  await cell(page, 4, 0).click();
  await button(page, 'Undo').click();
  for (const y of [1, 3]) await cell(page, 4, y).click();
  await expect(page.locator('.result')).toContainText(/You win\s*5\.00 s\s*Assisted/);
});

test('settings are remembered, and a game in play keeps its rules', async ({ page }) => {
  await openLayout(page, small);
  await cell(page, 0, 0).click();
  await button(page, 'Settings').click();
  await page.getByLabel('Theme').selectOption('modern');
  await page.getByLabel('Cell size').selectOption('36');
  await page.getByRole('switch', { name: 'Question marks' }).click();
  await closeScreen(page);
  const markTwice = async (target) => {
    await target.click({ button: 'right', clickCount: 2 });
    return target.getAttribute('data-state');
  };
  expect(await markTwice(cell(page, 4, 0))).toBe('question');

  await page.reload();
  await button(page, 'New game').click();
  expect(await markTwice(cell(page, 0, 0))).toBe('covered');
  await expect(cell(page, 0, 0)).not.toHaveCSS('border-radius', '0px');
  expect((await boxOf(cell(page, 0, 0))).width).toBe(36);
  await button(page, 'Use it in your app').click();
  await expect(page.locator('code')).toContainText(/theme="modern"\s+questionMarks=\{false\}/);
});

test('the solver gives a hint and probabilities, can be stopped, and wins a no-guess game', async ({
  page,
}) => {
  await page.clock.install();
  await button(page, 'No guessing').click();
  await button(page, 'Expert').click();
  await button(page, 'Watch the solver').click();
  await expectStatus(page, 'playing');
  await button(page, 'Stop the solver').click();
  const stopped = await drawn(page);
  await page.clock.runFor(2000);
  await button(page, 'Hint').click();
  await expect(page.locator('[data-hint="proof"]').first()).toBeVisible();
  await button(page, 'Probabilities').click();
  await expect(page.locator('[data-risk="0"]').first()).toBeVisible();
  expect(await drawn(page)).toEqual(stopped);

  await button(page, 'Beginner').click();
  await button(page, 'Watch the solver').click();
  await expect(page.locator('.result')).toContainText(/You win.*Assisted/, { timeout: 60_000 });
  await expect(button(page, 'Watch the solver')).toBeVisible();
});

test('a game that starts behind a screen is paused', async ({ page }) => {
  await button(page, 'No guessing').click();
  await button(page, 'Expert').click();
  await cell(page, 5, 5).evaluate((target) => {
    target.click();
    document.querySelector('[aria-label="Settings"]').click();
  });
  await expectStatus(page, 'paused');
  await closeScreen(page);
  await expectStatus(page, 'playing');
});

test('past its limit the solver is switched off, with the reason', async ({ page }) => {
  await pickCustom(page, 101, 100, 1500);
  await expect(button(page, 'Watch the solver')).toBeDisabled();
  await expect(button(page, 'Fair')).toBeDisabled();
  await expect(page.getByText('Above 10,000 cells a game is classic')).toBeVisible();
});

test('H and F2 work after a click on the toolbar, on the page, or out of a screen', async ({ page }) => {
  for (const leaveBoard of [
    () => button(page, 'Probabilities').dblclick(),
    () => page.getByRole('heading', { name: 'Minesweeper' }).click(),
    () =>
      button(page, 'Settings')
        .click()
        .then(() => closeScreen(page)),
  ]) {
    await startLevel(page, 'Expert');
    await leaveBoard();
    await expectStatus(page, 'playing');
    await page.keyboard.press('h');
    await expect(page.locator('[data-hint]').first()).toBeVisible();
    await page.keyboard.press('F2');
    await expectStatus(page, 'ready');
  }
  const rows = await startLevel(page, 'Expert');
  await button(page, 'Settings').click();
  await page.keyboard.press('F2');
  await closeScreen(page);
  await expect.poll(() => drawn(page)).toEqual(rows);
});

test('no style of the site or the game needs round(), which Chrome 123 lacks', async ({ page }) => {
  await openLayout(page, ['.*']);
  await cell(page, 0, 0).click();
  await button(page, 'Review').click();
  await page.getByRole('slider').first().waitFor();
  const styles = await page.evaluate(() => [
    ...[...document.styleSheets].flatMap(({ cssRules }) => Array.from(cssRules, ({ cssText }) => cssText)),
    ...Array.from(document.querySelectorAll('[style]'), (element) => element.getAttribute('style')),
  ]);
  expect(styles.length).toBeGreaterThan(100);
  expect(styles.filter((text) => /\b(round|mod|rem)\(/.test(text))).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('with "Click a number to chord" off, no tap chords and no help says that it does', async ({
    page,
  }) => {
    await expect(page.getByText('tap a number')).toBeVisible();
    for (const name of ['Flag mode', 'Hint']) await expect(button(page, name)).toBeVisible();
    await (await inMenu(page, button(page, 'Settings'))).tap();
    await page.getByRole('switch', { name: 'Click a number to chord' }).tap();
    await closeScreen(page);
    await button(page, 'Menu').tap();
    await openLayout(page, small);
    await cell(page, 0, 0).tap();
    await cell(page, 4, 0).press('f');
    await cell(page, 3, 0).tap();
    await cell(page, 4, 3).tap();
    await expect.poll(() => drawn(page)).toEqual(['0001F', '0002.', '0001.', '00011']);
    await (await inMenu(page, button(page, 'How to play'))).tap();
    await expect(page.getByText('Both buttons', { exact: true })).toBeVisible();
    await expect(page.getByText(/(tap|click) (a|the) number/i)).toHaveCount(0);
  });
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the site and the game speak Chinese, until English is chosen', async ({ page }) => {
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    await expect(button(page, '新游戏')).toBeVisible();
    await button(page, '设置').click();
    await page.getByLabel('语言').selectOption('en');
    await page.reload();
    await expect(button(page, 'New game')).toBeVisible();
    await expect(page).toHaveTitle('Minesweeper');
  });
});
