import { expect } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cell, drawn, test } from '../board.ts';
import { checkout, createApp, edit, removeScratch, run, scratch, serving } from './fresh-app.ts';

const tarballs = () =>
  readdirSync(scratch)
    .filter((file) => file.endsWith('.tgz'))
    .map((file) => join(scratch, file));
const react = (version) =>
  ['react', 'react-dom', '@types/react', '@types/react-dom'].map((name) => `${name}@${version}`);
const viteTools = ['vite@8', 'typescript@5'];

test.beforeAll(() => run(checkout, 'npm', 'pack', '-w', 'packages', '--pack-destination', scratch));
test.afterAll(removeScratch);

function expectWorkingTypesAndOneReact(app) {
  const flags = '--noEmit --strict --jsx react-jsx --target es2022 --module preserve --types vite/client';
  run(app, 'npx', 'tsc', 'main.tsx', ...flags.split(' '));
  expect(JSON.parse(run(app, 'npm', 'query', '#react'))).toHaveLength(1);
}

async function play(page, url, workers = 1) {
  await page.goto(url);
  const small = page.locator('#small');
  // Server markup takes no click until it is hydrated.
  await expect(async () => {
    await cell(small, 0, 0).click();
    await expect(small).toHaveAttribute('data-status', 'playing', { timeout: 500 });
  }).toPass();
  await cell(small, 4, 0).click({ button: 'right' });
  await cell(small, 3, 0).click();
  await cell(small, 4, 3).click();
  expect(await drawn(small)).toEqual(['0001F', '00022', '0001F', '00011']);
  await expect(cell(small, 0, 0)).toHaveCSS('background-color', 'rgb(192, 192, 192)');

  const expert = page.locator('#expert');
  await expect(cell(expert, 5, 5)).toHaveCSS('background-color', 'rgb(183, 197, 217)');
  await cell(expert, 5, 5).click();
  await expect(cell(expert, 5, 5)).toHaveAccessibleName('空白，第 6 行，第 6 列');
  await page.keyboard.press('h');
  await expect(expert.locator('[data-hint="proof"]').first()).toHaveCSS(
    'background-color',
    'rgb(255, 243, 163)',
  );
  expect(page.workers()).toHaveLength(workers);
  await page.goto('about:blank');
}

for (const version of [18, 19]) {
  test(`the tarballs play in Vite with React ${version}, in development and built`, async ({ page }) => {
    const app = createApp('vite-app', [...tarballs(), ...react(version), ...viteTools]);
    expectWorkingTypesAndOneReact(app);
    await serving(app, ['vite'], (url) => play(page, url));
    run(app, 'npx', 'vite', 'build');
    await serving(app, ['vite', 'preview'], (url) => play(page, url));
  });
}

test("the tarballs play in Next's App Router, from a server component, with no hydration warning", async ({
  page,
}) => {
  const app = createApp('next-app', [
    ...tarballs(),
    ...react(19),
    'next@16',
    'typescript@5',
    '@types/node@20',
  ]);
  await serving(app, ['next', 'dev'], (url) => play(page, url));
  run(app, 'npx', 'next', 'build');
  await serving(app, ['next', 'start'], async (url) => {
    // A connection with no request, as a browser may keep in reserve, must not keep the server from stopping.
    connect(Number(new URL(url).port), 'localhost');
    expect(await (await fetch(url)).text()).toContain('data-x="29" data-y="15"');
    await play(page, url);
  });
});

test('the git URL installs as minesweeper-kit, and styles.css serves a strict Content-Security-Policy', async ({
  page,
  errors,
}) => {
  const app = createApp('vite-app', [
    '--allow-git=all',
    `git+${pathToFileURL(checkout).href}`,
    ...react(19),
    ...viteTools,
  ]);
  edit(join(app, 'main.tsx'), (code) =>
    `import 'minesweeper-kit/styles.css';\n${code}`
      .replaceAll('minesweeper-react', 'minesweeper-kit')
      .replaceAll('minesweeper-core', 'minesweeper-kit/core')
      .replaceAll('<Minesweeper ', '<Minesweeper injectStyles={false} '),
  );
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src data:" />`;
  edit(join(app, 'index.html'), (html) => html.replace('<title>', `${policy}<title>`));
  expectWorkingTypesAndOneReact(app);
  run(app, 'npx', 'vite', 'build');
  await serving(app, ['vite', 'preview'], (url) => play(page, url, 0));
  // The policy refuses the worker, and nothing else.
  expect(errors.splice(0)).toEqual([expect.stringContaining('worker')]);
});
