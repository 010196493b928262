import { chromium, expect } from '@playwright/test';
import { chromiumOptions } from '../../scripts/browsers.ts';
import { cell, mount, small, test } from '../board.ts';

/** The pixels of a screenshot, as rows of grey values. */
function greys(page, screenshot) {
  return page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
    const { width, height } = bitmap;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.filter = 'grayscale(1)';
    canvas.drawImage(bitmap, 0, 0);
    return Array.from({ length: height }, (_, y) =>
      Array.from(canvas.getImageData(0, y, width, 1).data).filter((_, i) => i % 4 === 0),
    );
  }, screenshot.toString('base64'));
}

for (const zoom of [110, 125, 150]) {
  test(`at ${zoom}% the grid lines are even, with no seams`, async ({ baseURL }) => {
    // An emulated scale only stretches the picture. A forced one lays the page out anew, as zooming does.
    const options = chromiumOptions();
    const browser = await chromium.launch({
      ...options,
      args: [...options.args, `--force-device-scale-factor=${zoom / 100}`, '--window-size=900,700'],
    });
    const page = await browser.newPage({ baseURL, viewport: null });
    await mount(page, { difficulty: { width: 12, height: 12, mines: 0 } });
    await cell(page, 0, 0).click();
    const rows = await greys(page, await page.getByRole('rowgroup').screenshot());
    await browser.close();
    for (const line of [rows[15], rows.map((row) => row[15])]) {
      const pixels = line
        .slice(4, -4)
        .map((grey) => ({ 128: '|', 192: ' ' })[grey] ?? '?')
        .join('');
      expect(pixels).toMatch(/^( +\|){11} +$/);
    }
  });
}

test('the fatal mine, other mines and wrong flags differ by shape', async ({ page }) => {
  await mount(page, { layout: small });
  await cell(page, 0, 0).click({ button: 'right' });
  await cell(page, 4, 0).click();
  await page.addStyleTag({
    content:
      '[role=gridcell] { background: #fff !important } svg * { fill: #000 !important; opacity: 1 !important }',
  });
  const shapes = [];
  for (const [x, y] of [
    [4, 0],
    [4, 2],
    [0, 0],
  ])
    shapes.push((await greys(page, await cell(page, x, y).screenshot())).flat());
  for (const [a, b] of [
    [0, 1],
    [0, 2],
    [1, 2],
  ]) {
    expect(shapes[a].filter((grey, i) => Math.abs(grey - shapes[b][i]) > 100).length).toBeGreaterThan(30);
  }
});

for (const scheme of ['light', 'dark']) {
  test(`the numbers of modern have AA contrast on a ${scheme} page`, async ({ page }) => {
    await mount(page, { layout: ['.'], theme: 'modern', style: { colorScheme: scheme } });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await cell(page, 0, 0).click();
    const colours = await cell(page, 0, 0).evaluate((node) =>
      [1, 2, 3, 4, 5, 6, 7, 8].map((count) => {
        node.dataset.count = count;
        return [getComputedStyle(node).color, getComputedStyle(node).backgroundColor];
      }),
    );
    const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const light = (colour) =>
      colour
        .match(/\d+/g)
        .reduce((sum, value, i) => sum + linear(value / 255) * [0.2126, 0.7152, 0.0722][i], 0.05);
    expect(new Set(colours.map(([ink]) => ink)).size).toBe(8);
    expect(light(colours[0][1]) > 0.5).toBe(scheme === 'light');
    for (const pair of colours)
      expect(Math.max(...pair.map(light)) / Math.min(...pair.map(light))).toBeGreaterThanOrEqual(4.5);
  });
}

test('modern animates a reveal, unless motion is reduced', async ({ page }) => {
  await mount(page, { layout: small, theme: 'modern' });
  await cell(page, 0, 0).click();
  await expect(cell(page, 0, 0)).toHaveCSS('transition-duration', '0.16s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(cell(page, 0, 0)).toHaveCSS('transition-duration', '0s');
});

for (const theme of ['classic', 'modern']) {
  test(`with forced colours, ${theme} tells covered, empty and numbered cells apart`, async ({ page }) => {
    await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
    await mount(page, { layout: small, theme });
    await cell(page, 0, 0).click();
    const inked = async (x, y) =>
      (await greys(page, await cell(page, x, y).screenshot())).flat().filter((grey) => grey < 100).length;
    expect(await inked(1, 1)).toBe(0);
    expect(await inked(3, 1)).toBeGreaterThan(15);
    expect(await inked(4, 1)).toBeGreaterThan(400);
  });
}
