import { expect } from '@playwright/test';
import { cell, test } from '../board.ts';
import { CURRENT_BUILD, startHost } from './host.ts';
import { solve } from './learner.ts';
import { button, closeScreen, expectStatus, openLayout } from './site.ts';

test.use({ serviceWorkers: 'allow' });

test('after one visit Learn works offline, and finds the mistakes of a game', async ({ page, context }) => {
  const host = await startHost(CURRENT_BUILD);
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller).finally(() => host.close());
  await context.setOffline(true);
  await page.reload();

  await button(page, 'How to play').click();
  await button(page, 'Learn by playing').click();
  await button(page, 'Start the first lesson').click();
  await solve(page);
  await closeScreen(page);
  await closeScreen(page);

  await openLayout(page, ['*..*.', '.*.*.', '.....', '.....']);
  await cell(page, 0, 3).click();
  await cell(page, 1, 1).click();
  await expectStatus(page, 'lost');
  await button(page, 'Learn').click();
  await button(page, 'Solve 1 puzzle').click();
  await solve(page);
  await button(page, 'Review that game').click();
  await expect(page.getByText('was certain to be a mine')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Finish')).toBeVisible();
});
