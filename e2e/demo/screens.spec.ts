import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { cell, expectNoOverflow, test } from '../board.ts';
import { game, inMenu, putRecords, SMALL_RAWVF, storedResult, visit } from './site.ts';

const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const desktop = { viewport: { width: 1440, height: 900 } };

for (const [name, { theme, ...device }] of Object.entries({
  'a desktop, classic, light, in English': { theme: 'classic', ...desktop },
  'a desktop, modern, dark, in Chinese': {
    theme: 'modern',
    ...desktop,
    colorScheme: 'dark',
    locale: 'zh-CN',
  },
  'a phone, modern, light, in English': { theme: 'modern', ...phone },
  'a phone, classic, dark, in Chinese': { theme: 'classic', ...phone, colorScheme: 'dark', locale: 'zh-CN' },
})) {
  test.describe(`on ${name}`, () => {
    test.use({ ...device, reducedMotion: 'reduce' });

    test('every screen passes axe, overflows nothing, and asks no other host', async ({ page, baseURL }) => {
      test.setTimeout(300_000);
      const requested = [];
      page.on('request', (request) => requested.push(request.url()));
      await page.addInitScript(
        (settings) => localStorage.setItem('minesweeper.settings', settings),
        JSON.stringify({ version: 1, theme }),
      );

      async function check(screen, ready) {
        await page.locator(ready).first().waitFor();
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            screen,
          )
          .toEqual([]);
        await expectNoOverflow(page);
        expect
          .soft(
            await page
              .locator('dialog')
              .evaluateAll((all) => all.some((one) => one.scrollWidth > one.clientWidth)),
            screen,
          )
          .toBe(false);
        await page.keyboard.press('Escape');
        await expect(page.locator('dialog')).toHaveCount(0);
      }
      const control = (selector) => inMenu(page, page.locator(selector));
      const open = async (file, content) =>
        (await control('footer input')).setInputFiles({
          name: file,
          mimeType: 'text/plain',
          buffer: Buffer.from(content),
        });

      await visit(page);
      await putRecords(
        page,
        'results',
        [1, 2, 3].map((id) => storedResult(id, { assisted: id === 2 })),
      );
      await check('a fresh game', '[data-status="ready"]');
      if (device.hasTouch) await control('.menu').then(() => check('the menu', '.menu'));
      for (const [i, ready] of ['.games', '.how-to-play', '.settings'].entries()) {
        await (await control('nav button')).nth(i + 1).click();
        await check(ready, ready);
      }
      await (await control('footer button')).last().click();
      await check('the code', '.embed');
      await (await control('.levels [aria-haspopup]')).click();
      await page.locator('.custom input').first().fill('x');
      await page.keyboard.press('Enter');
      await check('a bad custom size', '[aria-invalid="true"]');
      await (await control('.levels button')).last().click();
      await check('the daily board', '[data-hint="start"]');

      await page.locator('main [data-hint="start"]').click();
      await (await control('.toolbar [aria-pressed]:not([data-part])')).click();
      await check('a question', '.question');
      await (await control('.toolbar .watch + [aria-haspopup]')).click();
      await check('a warning', '.share section > button');

      await open('board.txt', ['*.*.*.', '......', '......', '......'].join('\n'));
      await expect(page.getByRole('gridcell')).toHaveCount(24);
      await (await control(':is(.guidance, .menu) > .link')).click();
      await check('the unfinished games', '.unfinished');
      await cell(page, 0, 3).click();
      await page.keyboard.press('h');
      await check('a hint', '[data-hint]');
      await page.locator('.toolbar button:not([aria-haspopup])').first().click();
      await check('a pause', '[data-part="pause-notice"] button');
      await page.locator('[data-part="pause-notice"] button').click();
      await cell(game(page), 0, 0).click();
      await check('a result', '.result dl');
      await page.locator(':is(.result, .result-tools) [aria-haspopup]').click();
      await check('a review', 'dialog [role="slider"], dialog [type="range"]');
      await (await control('.toolbar .watch + [aria-haspopup]')).click();
      await check('sharing', '.share input');
      await open('a.rawvf', SMALL_RAWVF);
      await check('a replay', 'dialog [role="grid"]');
      await open('a.mine', '4x1x2\n1HHH\n');
      await check('a position', 'dialog [data-hint]');
      await open('a.avf', 'nonsense');
      await expect(page.locator('.notice')).toBeInViewport();
      await check('a notice', '.notice');
      await (await control('.levels button')).nth(2).click();
      await expectNoOverflow(page);
      const covered = await page.locator('.notice').evaluate((notice) => {
        const a = notice.getBoundingClientRect();
        return [...document.querySelectorAll('button, p, [role="grid"]')].filter((other) => {
          const b = other.getBoundingClientRect();
          return (
            !notice.contains(other) &&
            a.left < b.right &&
            b.left < a.right &&
            a.top < b.bottom &&
            b.top < a.bottom &&
            b.width > 0
          );
        }).length;
      });
      expect(covered, 'what a notice covers').toBe(0);

      expect(requested.filter((url) => !url.startsWith(baseURL) && !url.startsWith('blob:'))).toEqual([]);
    });
  });
}
