import { expect } from '@playwright/test';
import { cell, mount, small, test } from '../board.ts';

test('each kind of move has its own tones, and without the option there is no sound', async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = [];
    window.OscillatorNode = class extends OscillatorNode {
      start(when) {
        window.tones.push(this.frequency.value);
        super.start(when);
      }
    };
  });
  await mount(page, { layout: small });
  const tonesOf = async (x, y, button) => {
    await cell(page, x, y).click({ button });
    return page.evaluate(() => window.tones.splice(0));
  };
  expect(await tonesOf(4, 2, 'right')).toEqual([]);
  await page.evaluate(() => update({ feedback: { sound: true } }));
  const heard = [await tonesOf(0, 0), await tonesOf(4, 0, 'right'), await tonesOf(4, 1), await tonesOf(4, 3)];
  expect(heard.map((tones) => tones.length)).toEqual([2, 1, 1, 4]);
  expect(new Set(heard.map(String)).size).toBe(4);
  expect(await tonesOf(4, 3)).toEqual([]);
});
