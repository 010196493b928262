import { expect } from '@playwright/test';
import { boxOf, cell, middleOf, mount, moves, test } from '../board.ts';
import { fingers } from './fingers.ts';

const anyCell = (page) => page.locator('[role="gridcell"]').last();
const side = (page) => anyCell(page).evaluate((node) => parseFloat(getComputedStyle(node).width));
const zoomOut = (page) => page.getByRole('button', { name: 'Zoom out' });
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const around = ({ x, y }, reach) => [
  { x: x - reach, y },
  { x: x + reach, y },
];

async function mountZooming(page, props) {
  await mount(page);
  await page.addStyleTag({
    content: 'body { margin: 0; height: 200vh; --ms-cell-min: 12px } main > div { height: 100dvh }',
  });
  await page.evaluate((all) => window.mount(all), { zoom: true, seed: 1, ...props });
  await expect(page.getByRole('grid')).toHaveCSS('touch-action', 'none');
}

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('a pinch zooms about the fingers while the page and the header stay, and one button goes back', async ({
    page,
  }) => {
    await mountZooming(page, { difficulty: 'expert', fit: 'contain', turn: 'auto' });
    const touch = await fingers(page);
    const boxes = () => Promise.all([page.getByRole('timer'), page.getByRole('grid')].map(boxOf));
    const [before, whole, held] = [await boxes(), await side(page), await middleOf(cell(page, 20, 9))];
    await expect(zoomOut(page)).toBeHidden();

    await touch.slide(around(held, 30), around(held, 75));
    await expect.poll(async () => (await boxOf(cell(page, 20, 9))).width).toBeCloseTo(whole * 2.5, 0);
    expect(apart(await middleOf(cell(page, 20, 9)), held)).toBeLessThan(2);
    await touch('touchEnd');
    await expect.poll(() => side(page)).toBe(Math.floor(whole * 2.5));
    await expect(page.getByRole('rowgroup')).toHaveCSS('transform', 'none');
    expect(apart(await middleOf(cell(page, 20, 9)), held)).toBeLessThan(2);

    await touch.slide([{ x: 200, y: 500 }], [{ x: 150, y: 400 }]);
    await expect
      .poll(async () => apart(await middleOf(cell(page, 20, 9)), { x: held.x - 50, y: held.y - 100 }))
      .toBeLessThan(3);
    await touch('touchEnd');
    expect((await boxes()).map(({ y }) => y)).toEqual(before.map(({ y }) => y));
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
    expect(await moves(page)).toEqual([]);

    await zoomOut(page).tap();
    await expect.poll(() => side(page)).toBe(whole);
    await expect(zoomOut(page)).toBeHidden();
    await expect(cell(page, 29, 15)).toBeInViewport({ ratio: 1 });
    expect(await boxes()).toEqual(before);
  });

  test('a contained board grows into its room during a pinch, and goes back', async ({ page }) => {
    await mountZooming(page, { difficulty: { width: 8, height: 30, mines: 9 }, fit: 'contain' });
    const touch = await fingers(page);
    const widthOf = async (role) => (await boxOf(page.getByRole(role))).width;
    const [before, held] = [await widthOf('grid'), await middleOf(cell(page, 3, 15))];
    expect(before).toBeLessThan(240);

    await touch.slide(around(held, 20), around(held, 60));
    await expect.poll(() => widthOf('group')).toBe(390);
    expect(await widthOf('grid')).toBeGreaterThan(360);
    await touch('touchEnd');
    await expect(page.getByRole('rowgroup')).toHaveCSS('transform', 'none');
    expect(await widthOf('group')).toBe(390);
    expect(apart(await middleOf(cell(page, 3, 15)), held)).toBeLessThan(2);

    await zoomOut(page).tap();
    await expect.poll(() => widthOf('grid')).toBe(before);
  });

  test('the tap after a flick still presses a button', async ({ page }) => {
    await mountZooming(page, { difficulty: 'expert', style: { '--ms-cell-size': '30px' } });
    const button = await middleOf(zoomOut(page));
    await (await fingers(page)).flick({ x: 350, y: 200 }, { x: 50, y: 200 });
    await page.touchscreen.tap(button.x, button.y);
    await expect.poll(() => side(page)).toBe(11);
  });

  test('a million cells zoom in and out, with few mounted and none missing', async ({ page }) => {
    await mountZooming(page, {
      difficulty: { width: 1000, height: 1000, mines: 150_000 },
      start: { x: 500, y: 700 },
    });
    const touch = await fingers(page);
    const held = await middleOf(cell(page, 500, 700));
    await touch.slide(around(held, 150), around(held, 60));
    await touch('touchEnd');
    await expect.poll(() => side(page)).toBeLessThan(12);
    await expect(cell(page, 515, 725)).toBeInViewport();
    expect(apart(await middleOf(cell(page, 500, 700)), held)).toBeLessThan(3);
    expect(await page.locator('[role="gridcell"]').count()).toBeLessThan(5000);
  });

  test('a million cells zoom out to an overview of all, where a double tap goes to a place and makes no move', async ({
    page,
  }) => {
    await mountZooming(page, {
      difficulty: { width: 1000, height: 1000, mines: 150_000 },
      start: { x: 800, y: 300 },
    });
    await cell(page, 800, 300).tap();
    await zoomOut(page).tap();
    const overview = page.locator('canvas');
    await expect(overview).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator('[role="gridcell"]')).toHaveCount(1);
    await expect(zoomOut(page)).toBeHidden();
    const isOpen = (x, y) =>
      overview.evaluate(
        (canvas, at) => canvas.getContext('2d').getImageData(...at, 1, 1).data[3] > 0,
        [x, y],
      );
    expect([await isOpen(800, 300), await isOpen(300, 800)]).toEqual([true, false]);

    const box = await boxOf(overview);
    const place = { x: box.x + box.width * 0.25, y: box.y + box.height * 0.6 };
    const touch = await fingers(page);
    const now = Date.now() / 1000;
    await touch.tap(place, now);
    await expect(cell(page, 250, 600)).toBeInViewport();
    await touch.tap(place, now + 0.2);
    await expect(overview).toBeHidden();
    expect(await side(page)).toBe(28);
    expect(await moves(page)).toEqual(['reveal 800 300']);
  });
});

test('Ctrl-wheel zooms about the pointer, the keys about the focus, and a new game starts afresh', async ({
  page,
}) => {
  await mountZooming(page, { difficulty: 'expert' });
  const held = await middleOf(cell(page, 20, 9));
  await page.mouse.move(held.x, held.y);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(() => side(page)).toBe(30);
  expect(apart(await middleOf(cell(page, 20, 9)), held)).toBeLessThan(2);

  await cell(page, 20, 9).focus();
  for (const [key, size] of [
    ['+', 37],
    ['-', 29],
    ['0', 24],
    ['-', 24],
    ['=', 30],
    ['F2', 24],
  ]) {
    await page.keyboard.press(key);
    await expect.poll(() => side(page), key).toBe(size);
  }
});

test('a small board that has grown with its zoom can be zoomed out again', async ({ page }) => {
  await mountZooming(page, { layout: ['...', '..*'], fit: 'contain' });
  await cell(page, 0, 0).press('+');
  await expect.poll(() => side(page)).toBe(60);
  expect((await boxOf(page.getByRole('grid'))).width).toBeGreaterThan(180);
  await zoomOut(page).click();
  await expect.poll(() => side(page)).toBe(48);
});

test('the cell beneath the Zoom out button can be scrolled clear of it', async ({ page }) => {
  await mountZooming(page, { difficulty: 'expert', style: { width: 400 } });
  await expect(zoomOut(page)).toBeVisible();
  await page.getByRole('grid').evaluate((grid) => grid.scrollTo(5000, 5000));
  const [corner, button] = [await boxOf(cell(page, 29, 15)), await boxOf(zoomOut(page))];
  expect(corner.y + corner.height).toBeLessThanOrEqual(button.y);
});
