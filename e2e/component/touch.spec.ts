import { expect } from '@playwright/test';
import { boxOf, cell, drawn, expectNoOverflow, middleOf, mount, moves, small, test } from '../board.ts';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } });

async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}

test('a tap reveals once, a tap in flag mode marks, and a tap on a number chords', async ({ page }) => {
  await mount(page, { layout: small, clickToChord: false });
  await cell(page, 0, 0).tap();
  await page.getByRole('button', { name: 'Flag mode', pressed: false }).tap();
  await expect(page.getByRole('button', { name: 'Flag mode', pressed: true })).toBeVisible();
  await cell(page, 4, 0).tap();
  await cell(page, 3, 0).tap();
  expect(await moves(page)).toEqual(['reveal 0 0', 'mark 4 0', 'chord 3 0']);
  expect(await drawn(page)).toEqual(['0001F', '00022', '0001.', '0001.']);
});

for (const menu of ['no', 'an early', 'a late']) {
  test(`a long press with ${menu} contextmenu is exactly one flag`, async ({ page }) => {
    await mount(page, { layout: small });
    const touch = await fingers(page);
    const target = cell(page, 1, 1);
    await touch('touchStart', await middleOf(target));
    if (menu === 'an early') await target.dispatchEvent('contextmenu');
    await expect(target).toHaveAttribute('data-state', 'flag');
    if (menu === 'a late') await target.dispatchEvent('contextmenu');
    await page.waitForTimeout(900);
    await touch('touchEnd');
    await cell(page, 4, 1).tap();
    expect(await moves(page)).toEqual(['mark 1 1', 'reveal 4 1']);
    expect(await page.evaluate(() => getSelection().toString())).toBe('');
  });
}

test('a drag scrolls the board and a pinch zooms the page; nothing opens', async ({ page }) => {
  await mount(page, { difficulty: 'expert' });
  const touch = await fingers(page);
  const { x, y } = await middleOf(cell(page, 7, 8));
  await Promise.all(
    [0, 1, 2, 3, 4, 5].map((step) => touch(step ? 'touchMove' : 'touchStart', { x: x - step * 30, y })),
  );
  await touch('touchEnd');
  await expect.poll(() => page.getByRole('grid').evaluate((grid) => grid.scrollLeft)).toBeGreaterThan(50);

  await Promise.all(
    [1, 2, 3, 4, 5].map((step) =>
      touch(step > 1 ? 'touchMove' : 'touchStart', { x, y: y - step * 25 }, { x, y: y + step * 25 }),
    ),
  );
  await touch('touchEnd');
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1);
  expect(await moves(page)).toEqual([]);
  await expect(page.locator('[data-pressed]')).toHaveCount(0);
});

test('on a phone every cell of expert can be reached, at 28 px or more, with the header in sight', async ({
  page,
}) => {
  await mount(page, { difficulty: 'expert', style: { '--ms-cell-size': '16px' } });
  await cell(page, 29, 15).tap();
  await expect(cell(page, 29, 15)).toHaveAttribute('data-state', 'open');
  expect((await boxOf(cell(page, 29, 15))).width).toBe(28);
  for (const part of [
    page.getByRole('timer'),
    page.getByLabel('99 mines left'),
    page.getByLabel('New game'),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expectNoOverflow(page);
});

test('without tapToChord a tap on a number does nothing', async ({ page }) => {
  await mount(page, { layout: small, tapToChord: false });
  for (const [x, y] of [
    [0, 0],
    [3, 0],
    [4, 1],
  ])
    await cell(page, x, y).tap();
  expect(await moves(page)).toEqual(['reveal 0 0', 'reveal 4 1']);
});
