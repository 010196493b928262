import { expect } from '@playwright/test';
import { cell, drawn, small, test } from '../board.ts';
import {
  button,
  chooseFile,
  closeScreen,
  dialog,
  downloadBy,
  dropFile,
  expectStatus,
  expectToResume,
  game,
  openLayout,
  shareAnyway,
  SMALL_LINK,
  SMALL_RAWVF,
  startCell,
  startLevel,
  visit,
} from './site.ts';

test('a link gives a friend the same board and start cell; a damaged one gives a message', async ({
  page,
  browser,
}) => {
  await button(await visit(page), 'Expert').click();
  await cell(page, 20, 3).click();
  const opening = await drawn(page);
  await shareAnyway(page);
  const link = await page.getByRole('textbox').inputValue();

  const friend = await browser.newPage();
  await friend.goto(link.slice(0, -12));
  await expect(friend.getByText('The link is damaged')).toBeVisible();
  await expect(friend.getByRole('gridcell')).toHaveCount(81);
  await friend.goto('about:blank');
  await friend.goto(link);
  await expect(startCell(friend)).toHaveAttribute('data-x', '20');
  await cell(friend, 0, 15).click();
  expect(await drawn(friend)).toEqual(opening);
  await friend.close();
});

test('a link that is opened again in mid-game resumes that game', async ({ page }) => {
  await page.goto(SMALL_LINK);
  await startCell(page).click();
  await page.goto(SMALL_LINK);
  await expect(page).not.toHaveURL(/#/);
  expect(await drawn(page)).toEqual(['0001.', '0001.']);
  await startLevel(page, 'Expert');
  await page.goto('about:blank');
  await page.goto(SMALL_LINK);
  await expectToResume(page, ['0001.', '0001.']);
  await cell(page, 4, 1).click();
  await expect(page.getByText('New best time')).toBeVisible();
});

test('an escaped link is the board, and a version that is no number gets a message that is true', async ({
  page,
}) => {
  await page.goto(SMALL_LINK.replace('=', '%3D'));
  await startCell(page).click();
  await page.goto(SMALL_LINK.replace('=1', '=x'));
  await expect(page.locator('.notice')).toHaveText('The link is damaged or incomplete. Ask for it again.');
  expect(await drawn(page)).toEqual(['0001.', '0001.']);
});

test('a board file says before the first move that this is unprotected, and that the board was seen', async ({
  page,
}) => {
  await openLayout(await visit(page), small);
  await expect(page.getByText('the first click may be a mine')).toBeVisible();
  await expect(page.getByText('You have seen this board')).toHaveCount(0);
  await cell(page, 4, 0).click();
  await openLayout(page, small);
  await expect(page.getByText('You have seen this board')).toBeVisible();
  await expect(page.getByText('the first click may be a mine')).toBeVisible();
});

test('a finished game that is shared as a save opens with the same figures', async ({ page }) => {
  await openLayout(await visit(page), small);
  for (const [x, y] of [
    [0, 0],
    [1, 1],
    [2, 2],
    [4, 1],
    [4, 3],
  ])
    await cell(page, x, y).click();
  await expect(page.locator('[data-figure="clicks"] dd')).toHaveText('5');
  const figures = (await page.locator('[data-figure]').allTextContents()).slice(0, -1);
  await button(page, 'Share').click();
  await dropFile(page, 'game.json', await downloadBy(page, 'Game (save)'));
  await dialog(page, 'Replay').getByRole('slider').press('End');
  await expect(dialog(page).locator('[data-figure]')).toHaveText(figures);
});

test('a wrong file leaves an open replay open, and its message shows there with a clean name', async ({
  page,
}) => {
  await dropFile(await visit(page), 'a.rawvf', SMALL_RAWVF);
  await dialog(page, 'Replay').getByRole('grid').waitFor();
  await dropFile(page, 'a\u202eb.avf', 'nonsense');
  await expect(dialog(page, 'Replay').locator('.notice')).toContainText('“a b.avf” could not be opened.');
  await expect(dialog(page, 'Replay').getByRole('grid')).toBeVisible();
});

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' });

  test('the reasons for a refusal are Chinese too', async ({ page }) => {
    await dropFile(await visit(page), '1.avf', 'nonsense');
    await expect(page.locator('.notice')).toHaveText(/^无法打开“1\.avf”。[^a-z]+$/);
    await dropFile(page, '1.txt', `${'.'.repeat(300)}*`);
    await expect(page.locator('.notice')).toHaveCount(0);
    await cell(page, 0, 0).click();
    await button(page, '分享').click();
    await button(page, '雷区（MBF）').click();
    await expect(page.locator('.downloads .problem')).toHaveText(/^[^a-z]+255[^a-z]+$/);
  });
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

  await dropFile(page, 'GAME.TXT', text);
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
  await closeScreen(page);
  await button(page, 'Beginner').click();
  await chooseFile(page, 'Open a file', 'game.json', save);
  await expectToResume(page, ['0001.', '0002.', '0001.', '0001.']);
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
  await closeScreen(page);
  await chooseFile(page, 'Open a file', '<b>cut.rmv', '*rmv');
  await expect(page.getByText(/“<b>cut\.rmv” could not be opened\. RMV file, byte \d/)).toBeVisible();
  await expectStatus(page, 'playing');
  expect(await drawn(game(page))).toEqual(rows);
});
