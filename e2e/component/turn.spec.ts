import { expect } from '@playwright/test';
import { boxOf, cell, drawn, middleOf, mount, moves, small, test } from '../board.ts';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

const screenSized =
  'body { margin: 0; --ms-cell-min: 8px; --ms-cell-max: 200px } main > div { height: 100dvh }';

async function mountTurning(page, props) {
  await mount(page);
  await page.addStyleTag({ content: screenSized });
  await page.evaluate((all) => window.mount(all), { fit: 'contain', turn: 'auto', ...props });
}

test('expert stands upright, and turning the phone in mid-game changes nothing but the picture', async ({
  page,
}) => {
  await mountTurning(page, { difficulty: 'expert', seed: 1 });
  const grid = page.getByRole('grid');
  await expect(grid).toHaveAccessibleName('Minefield, 30 rows by 16 columns');
  await cell(page, 25, 3).tap();
  await expect(cell(page, 25, 3)).toHaveAccessibleName('empty, row 26, column 4');
  await expect(cell(page, 25, 3)).toHaveAttribute('aria-colindex', '4');
  await expect(cell(page, 29, 15)).toBeInViewport({ ratio: 1 });
  const upright = await drawn(page);

  await page.setViewportSize({ width: 844, height: 390 });
  await expect(grid).toHaveAttribute('aria-colcount', '30');
  await expect(cell(page, 25, 3)).toBeFocused();
  await expect(cell(page, 29, 15)).toBeInViewport({ ratio: 1 });
  expect(await drawn(page)).toEqual([...upright[0]].map((_, y) => upright.map((row) => row[y]).join('')));
  expect(await moves(page)).toEqual(['reveal 25 3']);
});

test('the keys, the neighbours, the start and a hint follow the screen', async ({ page }) => {
  await mountTurning(page, { layout: ['..*..'], start: { x: 0, y: 0 }, hints: true });
  const heard = page.getByRole('status');
  await cell(page, 0, 0).press('Enter');
  await page.keyboard.press('ArrowDown');
  await expect(cell(page, 1, 0)).toBeFocused();
  await page.keyboard.press('n');
  await expect(heard).toHaveText('Above: empty. Below: covered.');
  await page.keyboard.press('h');
  await expect(heard).toContainText('Mine: row 3, column 1. Proof: row 2, column 1.');
  await page.evaluate(() => update({ start: { x: 4, y: 0 } }));
  await expect(heard).toContainText('row 5, column 1');
});

test('a large board turns too, and its handle speaks of the game', async ({ page }) => {
  await mountTurning(page, { difficulty: { width: 300, height: 60, mines: 0 } });
  await page.evaluate(() => {
    update({ handleRef: (window.handle = { current: null }) });
    handle.current.scrollToCell({ x: 250, y: 20 });
  });
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '300');
  await expect(cell(page, 250, 20)).toBeInViewport({ ratio: 1 });
  const { x, y } = await middleOf(cell(page, 251, 22));
  expect(await page.evaluate((point) => handle.current.cellAt(...point), [x, y])).toEqual({ x: 251, y: 22 });
});

test('a recorded pointer is in the game, and the review draws and names it by the screen', async ({
  page,
}) => {
  await mount(page);
  await page.addStyleTag({ content: 'body { --ms-cell-max: 200px }' });
  await page.evaluate(async (layout) => {
    const { h, Minesweeper } = library;
    const { GameReview, useRecordedMinesweeper } = await library.loadReplayParts();
    const look = { fit: 'width', turn: 'auto' };
    function Game() {
      const game = useRecordedMinesweeper({
        layout,
        onLose: () => setTimeout(() => show(h(GameReview, { ...look, replay: game.replay() }))),
      });
      return h(Minesweeper, { ...look, game });
    }
    const show = render(h(Game));
  }, small);
  await cell(page, 0, 0).click();
  await cell(page, 4, 0).click();
  await expect(page.getByText(/Move 2: reveal at row 5, column 1/)).toBeVisible();
  const [pointer, fatal] = [await boxOf(page.locator('.ms-pointer')), await middleOf(cell(page, 4, 0))];
  expect(Math.hypot(pointer.x - fatal.x, pointer.y - fatal.y)).toBeLessThan(
    (await boxOf(cell(page, 4, 0))).width / 4,
  );
});
