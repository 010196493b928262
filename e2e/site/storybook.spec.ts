import { expect } from '@playwright/test';
import { test } from '../board.ts';
import { button, visit } from '../demo/site.ts';

test.use({ serviceWorkers: 'allow' });

test('the published folder has Storybook beneath the demo, with props tables and a toolbar that works', async ({
  page,
  baseURL,
}) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await visit(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await button(page, 'Use it in your app').click();
  await page.getByRole('link', { name: 'Storybook' }).click();
  const stories = page.frameLocator('#storybook-preview-iframe');
  const table = stories.locator('.docblock-argstable').last();

  for (const [id, ...props] of [
    [
      'minesweeper',
      'difficulty',
      'seed',
      'layout',
      'firstClick',
      'questionMarks',
      'winByFlags',
      'noGuess',
      'state',
      'onAction',
      'onWin',
      'hints',
      'theme',
      'labels',
    ],
    ['parts-board', 'rows', 'onMove', 'clickToChord', 'theme'],
    ['parts-cell', 'state', 'count', 'pressed'],
    ['parts-facebutton', 'face', 'pressed'],
    ['parts-counter', 'value'],
    ['parts-timer', 'timeMs', 'runningSince'],
    ['replay-gamereview', 'replay', 'onPlayFrom'],
  ]) {
    await page.goto(`storybook/?path=/docs/${id}--docs`);
    for (const prop of props)
      await expect(table.getByRole('row', { name: new RegExp(`^${prop}\\*? [A-Z\`]`) }), id).toBeVisible();
  }

  await page.goto('storybook/?path=/story/minesweeper--beginner');
  for (const [menu, choice] of [
    [/Theme/, 'Modern, dark'],
    [/Language/, '简体中文'],
  ]) {
    await page.getByRole('button', { name: menu }).click();
    await page.getByRole('option', { name: choice }).click();
  }
  await expect(stories.getByRole('button', { name: '新游戏' })).toHaveClass(/ms-modern/);
  expect(requested.filter((url) => !url.startsWith(baseURL) && !url.startsWith('blob:'))).toEqual([]);
});
