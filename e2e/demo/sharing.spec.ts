import { expect } from '@playwright/test';
import { cell, drawn, small, test } from '../board.ts';
import {
  button,
  chooseFile,
  downloadBy,
  expectStatus,
  game,
  openLayout,
  putRecords,
  storedResult,
  visit,
  win,
} from './site.ts';

const startCell = (page) => page.locator('[aria-description="Start here"]');

test('a link gives a friend the same board and start cell; a damaged one gives a normal game', async ({
  page,
  browser,
}) => {
  await button(await visit(page), 'Expert').click();
  await cell(page, 20, 3).click();
  const opening = await drawn(page);
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox').inputValue();

  const friend = await browser.newPage();
  await friend.goto(link.slice(0, -12));
  await expect(friend.getByText('This link is damaged')).toBeVisible();
  await expect(friend.getByRole('gridcell')).toHaveCount(81);
  await friend.goto('about:blank');
  await friend.goto(link);
  await expect(startCell(friend)).toHaveAttribute('data-x', '20');
  await cell(friend, 0, 15).click();
  expect(await drawn(friend)).toEqual(opening);
  await friend.goto(link);
  await expect(friend.getByText('counts as assisted')).toBeVisible();
  await friend.close();
});

test('the daily board is the same for everyone on a date, waits while another is played, and extends a streak', async ({
  page,
  browser,
  baseURL,
}) => {
  async function openDaily(player, time) {
    await player.clock.setFixedTime(time);
    await button(await visit(player), 'Daily').click();
    await startCell(player).click();
    return drawn(player);
  }
  const abroad = () => browser.newPage({ baseURL, timezoneId: 'Asia/Shanghai' });
  const [sameDay, nextDay] = [await abroad(), await abroad()];
  const opening = await openDaily(page, new Date(2027, 2, 10, 12));
  expect(await openDaily(sameDay, new Date('2027-03-10T00:10+08:00'))).toEqual(opening);
  expect(await openDaily(nextDay, new Date('2027-03-11T00:10+08:00'))).not.toEqual(opening);
  await Promise.all([sameDay.close(), nextDay.close()]);

  await putRecords(
    page,
    'results',
    ['07', '09'].map((day) => storedResult(Number(day), { origin: 'daily', date: `2027-03-${day}` })),
  );
  await button(page, 'Expert').click();
  await button(page, 'Go back to it').waitFor();
  await button(page, 'Daily').click();
  await button(page, 'Resume').click();
  await win(page);
  await expect(page.getByText('Streak: 2 days.')).toBeVisible();
});

test('before its first move the daily board takes no hint, no overlay and no flag on its start cell', async ({
  page,
}) => {
  await button(await visit(page), 'Probabilities').click();
  await expect(page.getByText('will count as assisted')).toBeVisible();
  await button(page, 'Daily').click();
  await startCell(page).click({ button: 'right' });
  await page.keyboard.press('h');
  await expect(button(page, 'Hint')).toBeDisabled();
  await cell(page, 0, 0).click();
  await win(page);
  await expect(page.getByText('Streak: 1 day.')).toBeVisible();
});

test('the daily board in a second tab is a second try', async ({ page, context }) => {
  const tabs = [await visit(page), await visit(await context.newPage())];
  for (const tab of tabs) await button(tab, 'Daily').click();
  for (const tab of tabs) await startCell(tab).waitFor();
  for (const tab of tabs) await startCell(tab).click();
  await win(tabs[1]);
  await expect(tabs[1].locator('.result')).toContainText('Assisted');
});

test('a game played here downloads as RAWVF, and comes back by a drop with its figures and its path', async ({
  page,
}) => {
  await openLayout(await visit(page), small);
  for (const [x, y] of [
    [0, 0],
    [1, 1],
    [4, 1],
    [4, 3],
  ])
    await cell(page, x, y).click({ delay: 30 });
  await expect(page.locator('[data-figure="clicks"] dd')).toHaveText('4');
  const figures = (await page.locator('[data-figure]').allTextContents()).slice(0, -1);
  await button(page, 'Share').click();
  const text = String(await downloadBy(page, 'Replay (RAWVF)'));
  expect(text).toMatch(/ mv 1 1 \(\d \d\)/);

  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'GAME.TXT'));
    return transfer;
  }, text);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  const player = page.getByRole('dialog', { name: 'Replay' });
  await button(player, 'Play').press('Enter');
  await expect(player.locator('[data-status]')).toHaveAttribute('data-status', 'won');
  await expect(player.locator('[data-figure]')).toHaveText(figures);
  await expect(player.locator('.ms-path')).toHaveAttribute('d', /L/);
  await player.getByRole('slider').press('Home');
  await expect(player.locator('[data-status]')).not.toHaveAttribute('data-status', 'won');
});

test('a game with an undo is refused as RAWVF, and its save goes on later', async ({ page }) => {
  await openLayout(await visit(page), small);
  for (const [x, y] of [
    [0, 0],
    [4, 0],
  ])
    await cell(page, x, y).click();
  await button(page, 'Undo').click();
  await button(page, 'Share').click();
  await button(page, 'Replay (RAWVF)').click();
  await expect(page.getByText(/a move was taken back.*The save holds the whole game/)).toBeVisible();
  const save = await downloadBy(page, 'Game (save)');
  await button(page, 'Close').click();
  await button(page, 'Beginner').click();
  await chooseFile(page, 'Open a file', 'game.json', save);
  await button(page, 'Resume').click();
  expect(await drawn(page)).toEqual(['0001.', '0002.', '0001.', '0001.']);
});

test('the review of a loss runs in a worker, and plays on from before it', async ({ page }) => {
  await openLayout(await visit(page), ['*.', '..', '..', '..']);
  for (const y of [3, 0]) await cell(page, 0, y).click();
  await button(page, 'Review').click();
  await expect(page.getByText('You lost a forced 50/50.')).toBeVisible();
  expect(page.workers()).toHaveLength(1);
  await button(page, 'Play from here').click();
  await expect(button(page, 'Resume')).toBeFocused();
  await page.keyboard.press('Enter');
  await cell(page, 1, 0).click();
  await expect(page.locator('.result')).toContainText(/You win.*Assisted/);
});

test('a position shows its probabilities and hint; a bad file gets its message and leaves the game', async ({
  page,
}) => {
  await openLayout(await visit(page), small);
  await cell(page, 0, 0).click();
  const rows = await drawn(page);
  await chooseFile(page, 'Open a file', 'a.mine', '4x1x2\n1HHH\n');
  await expect(cell(page.getByRole('dialog'), 2, 0)).toHaveAttribute('data-risk', '50');
  await expect(page.getByRole('dialog')).toContainText('This 1 touches only one covered cell');
  await button(page, 'Close').click();
  await chooseFile(page, 'Open a file', '<b>cut.rmv', '*rmv');
  await expect(page.getByText(/“<b>cut\.rmv” could not be opened\. RMV file, byte \d/)).toBeVisible();
  await expectStatus(page, 'playing');
  expect(await drawn(game(page))).toEqual(rows);
});
