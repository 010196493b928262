import { expect } from '@playwright/test';
import { boxOf, cell, drawn, mount, moves, small, test } from '../board.ts';

const pressed = (page) => page.locator('[role="gridcell"][data-pressed]');
const face = (page) => page.locator('[data-face]');
const background = (element) => element.evaluate((node) => getComputedStyle(node).backgroundColor);

test.beforeEach(({ page }) => mount(page, { layout: small }));

test('a press sinks the cell and worries the face; the release opens and focuses it', async ({ page }) => {
  await cell(page, 4, 1).hover();
  await page.mouse.down();
  await expect(pressed(page)).toHaveAttribute('data-y', '1');
  await expect(face(page)).toHaveAttribute('data-face', 'worried');
  expect(await moves(page)).toEqual([]);
  await page.mouse.up();
  await expect(cell(page, 4, 1)).toBeFocused();
  await expect(cell(page, 4, 1)).toHaveCSS('outline-style', 'none');
  await expect(face(page)).toHaveAttribute('data-face', 'smile');
  expect(await moves(page)).toEqual(['reveal 4 1']);
});

test('a press on a cell that is half in view does not scroll the board under the mouse', async ({ page }) => {
  await mount(page, { difficulty: 'expert', style: { width: 200 } });
  const grid = page.getByRole('grid');
  const { x, y, width } = await boxOf(grid);
  await page.mouse.click(x + width - 5, y + 10, { button: 'right', delay: 50 });
  const flag = page.locator('[data-state="flag"]');
  await expect(flag).toBeFocused();
  await expect(flag).not.toBeInViewport({ ratio: 0.9 });
  expect(await grid.evaluate((element) => element.scrollLeft)).toBe(0);
});

test('right marks on the press, once', async ({ page }) => {
  await cell(page, 1, 1).hover();
  await page.mouse.down({ button: 'right' });
  await expect(cell(page, 1, 1)).toHaveAttribute('data-state', 'flag');
  await page.mouse.up({ button: 'right' });
  // Windows asks for its menu after the release.
  await cell(page, 1, 1).dispatchEvent('contextmenu', { button: 2 });
  expect(await moves(page)).toEqual(['mark 1 1']);
});

test('Ctrl-click is one flag, no reveal and no menu', async ({ page }) => {
  await cell(page, 1, 1).hover();
  await page.keyboard.down('Control');
  await page.mouse.down();
  // A Mac asks for its menu during the press.
  const showsMenu = await cell(page, 1, 1).evaluate((node) =>
    node.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true, ctrlKey: true })),
  );
  await page.keyboard.up('Control');
  await page.mouse.up();
  expect([showsMenu, await moves(page)]).toEqual([false, ['mark 1 1']]);
});

for (const [down, up] of [
  ['left right', 'left right'],
  ['left right', 'right left'],
  ['right left', 'left right'],
  ['right left', 'right left'],
  ['middle', 'middle'],
]) {
  test(`${down} down, then ${up} up, is one chord`, async ({ page }) => {
    await cell(page, 0, 0).click();
    await cell(page, 4, 0).click({ button: 'right' });
    await cell(page, 3, 3).hover();
    for (const button of down.split(' ')) await page.mouse.down({ button });
    await expect(pressed(page)).toHaveCount(2);
    await cell(page, 3, 0).hover();
    await expect(pressed(page)).toHaveCount(1);
    for (const button of up.split(' ')) {
      await page.mouse.up({ button });
      await expect(pressed(page)).toHaveCount(0);
      await cell(page, 4, 3).hover();
    }
    expect(await moves(page)).toEqual(['reveal 0 0', 'mark 4 0', 'chord 3 0']);
    expect(await drawn(page)).toEqual(['0001F', '00022', '0001.', '0001.']);
  });
}

test('a click on a number chords, and so does Shift-click', async ({ page }) => {
  await cell(page, 0, 0).click();
  await cell(page, 3, 0).click();
  await cell(page, 3, 1).click({ modifiers: ['Shift'] });
  expect(await moves(page)).toEqual(['reveal 0 0', 'chord 3 0', 'chord 3 1']);
});

test('after a slide the cell of the release opens', async ({ page }) => {
  await cell(page, 4, 0).hover();
  await page.mouse.down();
  await cell(page, 4, 1).hover();
  await page.mouse.up();
  expect(await moves(page)).toEqual(['reveal 4 1']);
  await expect(cell(page, 4, 1)).toBeFocused();
});

for (const [name, leave] of Object.entries({
  'leaving the board': (page) => page.mouse.move(700, 500),
  'switching windows': (page) => page.evaluate(() => dispatchEvent(new Event('blur'))),
})) {
  test(`${name} brings the cell and the face back up, and nothing opens`, async ({ page }) => {
    await cell(page, 1, 1).hover();
    await page.mouse.down();
    await expect(pressed(page)).toHaveCount(1);
    await leave(page);
    await expect(pressed(page)).toHaveCount(0);
    await expect(face(page)).toHaveAttribute('data-face', 'smile');
    await page.mouse.up();
    expect(await moves(page)).toEqual([]);
  });
}

test('only covered and question-marked cells light up under the mouse, and none after the end', async ({
  page,
}) => {
  async function lightsUp(x, y) {
    await page.mouse.move(700, 500);
    const before = await background(cell(page, x, y));
    await cell(page, x, y).hover();
    return (await background(cell(page, x, y))) !== before;
  }
  await cell(page, 0, 0).click();
  for (const y of [0, 1, 1]) await cell(page, 4, y).click({ button: 'right' });
  expect([await lightsUp(4, 3), await lightsUp(4, 1), await lightsUp(4, 0), await lightsUp(0, 0)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
  await cell(page, 4, 2).click();
  expect(await lightsUp(4, 3)).toBe(false);
});

test('the face sinks while it is pressed', async ({ page }) => {
  await face(page).hover();
  await expect(face(page)).toHaveCSS('border-top-color', 'rgb(255, 255, 255)');
  await page.mouse.down();
  await expect(face(page)).toHaveCSS('border-top-color', 'rgb(128, 128, 128)');
  await page.mouse.up();
  expect(await moves(page)).toEqual(['newGame']);
});

for (const [first, second] of [
  ['right', 'left'],
  ['left', 'right'],
]) {
  test(`${first} held on the frame and ${second} clicked on a mine is a chord`, async ({ page }) => {
    await cell(page, 0, 0).click();
    await page.getByRole('timer').hover();
    await page.mouse.down({ button: first });
    await cell(page, 4, 0).hover();
    await page.mouse.down({ button: second });
    await page.mouse.up({ button: second });
    await page.mouse.up({ button: first });
    expect(await moves(page)).toEqual(['reveal 0 0', 'chord 4 0']);
    await expect(pressed(page)).toHaveCount(0);
  });
}
