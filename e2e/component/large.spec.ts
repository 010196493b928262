import { expect } from '@playwright/test';
import { boxOf, cell, expectNoOverflow, mount, moves, test } from '../board.ts';

const million = { difficulty: { width: 1000, height: 1000, mines: 110_000 }, seed: 1 };
const scrollTo = (page, x, y) =>
  page.getByRole('grid').evaluate((grid, to) => grid.scrollTo(...to), [x * 24, y * 24]);

test('a million cells mount only those near the screen, each in its true place', async ({ page }) => {
  await mount(page, million);
  await scrollTo(page, 500, 700);
  await cell(page, 510, 710).click();
  expect(await moves(page)).toEqual(['reveal 510 710']);
  expect(await page.locator('[role="gridcell"]').count()).toBeLessThan(3000);

  const [origin, target] = [await boxOf(cell(page, 500, 700)), await boxOf(cell(page, 510, 710))];
  const grid = await boxOf(page.getByRole('grid'));
  expect([origin.x - grid.x, origin.y - grid.y, target.x - origin.x]).toEqual([3, 3, 240]);
  await expect(cell(page, 510, 710)).toHaveAttribute('aria-colindex', '511');
  await expect(cell(page, 510, 710).locator('..')).toHaveAttribute('aria-rowindex', '711');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '1000');
  await expectNoOverflow(page);
});

test('the keyboard reaches every corner, and the focused cell stays mounted', async ({ page }) => {
  await mount(page, million);
  await cell(page, 0, 0).focus();
  for (const [key, x, y] of [
    ['End', 999, 0],
    ['Control+End', 999, 999],
    ['Home', 0, 999],
  ]) {
    await page.keyboard.press(key);
    await expect(cell(page, x, y)).toBeFocused();
    await expect(cell(page, x, y)).toBeInViewport({ ratio: 1 });
    await expect(cell(page, Math.abs(x - 5), Math.abs(y - 5))).toBeInViewport();
  }
  await scrollTo(page, 400, 400);
  await expect(cell(page, 405, 405)).toBeInViewport();
  await expect(cell(page, 0, 999)).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(cell(page, 0, 998)).toBeInViewport({ ratio: 1 });
});

test('without a height limit the page scrolls, and still few cells are mounted', async ({ page }) => {
  await mount(page, { ...million, style: { '--ms-board-max-height': 'none' } });
  await page.evaluate(() => scrollTo(0, 12_000));
  await expect(cell(page, 5, 510)).toBeInViewport();
  expect(await page.locator('[role="gridcell"]').count()).toBeLessThan(3500);
});

test('a change of cell size mounts the cells that come into sight', async ({ page }) => {
  await mount(page, million);
  await page.addStyleTag({ content: 'body { --ms-cell-size: 12px }' });
  await expect(cell(page, 95, 40)).toBeInViewport();
});

for (const [name, style] of Object.entries({
  'its own height': {},
  'no height limit': { '--ms-board-max-height': 'none' },
})) {
  test(`a board with ${name} is whole in a panel that grows from nothing`, async ({ page }) => {
    await mount(page);
    await page.addStyleTag({ content: 'main { transform: scale(0); transform-origin: 50% 0 }' });
    await page.evaluate((props) => window.mount(props), { ...million, style });
    await page.locator('main').evaluate(async (panel) => {
      await panel.animate(
        { transform: ['scale(0)', 'scale(1)'] },
        { duration: 200, delay: 100, fill: 'forwards' },
      ).finished;
    });
    await expect(cell(page, 49, 20)).toBeInViewport();
    await expect.poll(() => page.locator('[role="gridcell"]').count()).toBeLessThan(10_000);
  });
}

test('a board that was not displayed is whole when it is', async ({ page }) => {
  await mount(page, { ...million, style: { display: 'none' } });
  await page.evaluate(() => update({ style: {} }));
  await expect(cell(page, 49, 20)).toBeInViewport();
});
