import { expect } from '@playwright/test';
import { cell, mount, moves, small, test } from '../board.ts';

test('the keys move a visible focus, which stops at the edges', async ({ page }) => {
  await mount(page, { difficulty: 'expert' });
  await cell(page, 0, 0).focus();
  for (const [key, x, y] of [
    ['ArrowLeft', 0, 0],
    ['ArrowRight', 1, 0],
    ['ArrowDown', 1, 1],
    ['End', 29, 1],
    ['PageDown', 29, 11],
    ['PageDown', 29, 15],
    ['Home', 0, 15],
    ['PageUp', 0, 5],
    ['ArrowUp', 0, 4],
    ['Control+End', 29, 15],
    ['Control+Home', 0, 0],
  ]) {
    await page.keyboard.press(key);
    await expect(cell(page, x, y)).toBeFocused();
    await expect(cell(page, x, y)).toHaveCSS('outline-style', 'solid');
  }
});

test('the board is one tab stop, and keys work only in their own game', async ({ page }) => {
  await mount(page, { layout: small }, { layout: small });
  const [first, second] = await page.getByRole('group').all();
  for (const key of ['F2', 'f']) await page.keyboard.press(key);
  for (const key of ['Tab', 'Tab', 'ArrowRight', 'Space', 'Tab']) await page.keyboard.press(key);
  await expect(second.getByRole('button', { name: 'New game' })).toBeFocused();
  await page.keyboard.press('F2');
  await expect(first).toHaveAttribute('data-status', 'playing');
  await page.keyboard.press('Shift+Tab');
  await expect(cell(first, 1, 0)).toBeFocused();
  await page.keyboard.press('F2');
  await expect(first).toHaveAttribute('data-status', 'ready');
  expect(await moves(page)).toEqual(['reveal 1 0', 'newGame', 'newGame']);
});

test("a seeded game is won by keyboard, from the cells' accessible names alone", async ({ page }) => {
  await mount(page, { seed: 7 });
  const focused = { row: 1, column: 1 };

  async function press(key, { row, column }) {
    for (; focused.row < row; focused.row++) await page.keyboard.press('ArrowDown');
    for (; focused.row > row; focused.row--) await page.keyboard.press('ArrowUp');
    for (; focused.column < column; focused.column++) await page.keyboard.press('ArrowRight');
    for (; focused.column > column; focused.column--) await page.keyboard.press('ArrowLeft');
    await page.keyboard.press(key);
  }

  /** What one number decides, as a key and the cell to press it on. */
  async function deduce() {
    const tree = await page.getByRole('grid').ariaSnapshot();
    const cells = [...tree.matchAll(/gridcell "(.+?), row (\d+), column (\d+)"/g)].map(
      ([, shows, row, column]) => ({ shows, row: Number(row), column: Number(column) }),
    );
    for (const number of cells.filter(({ shows }) => Number(shows))) {
      const around = cells.filter(
        ({ row, column }) => Math.abs(row - number.row) <= 1 && Math.abs(column - number.column) <= 1,
      );
      const covered = around.filter(({ shows }) => shows === 'covered');
      const missing = Number(number.shows) - around.filter(({ shows }) => shows === 'flag').length;
      if (covered.length > 0 && missing === 0) return ['Enter', number];
      if (covered.length > 0 && missing === covered.length) return ['f', covered[0]];
    }
    return undefined;
  }

  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  let move = ['Enter', { row: 5, column: 5 }];
  for (; move; move = await deduce()) await press(...move);
  await expect(page.getByRole('status')).toHaveText('You win');
  expect((await moves(page)).length).toBeGreaterThan(10);
});
