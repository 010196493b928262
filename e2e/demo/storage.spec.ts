import { expect } from '@playwright/test';
import { cell, drawn, small, test } from '../board.ts';
import {
  button,
  chooseFile,
  downloadBy,
  expectStatus,
  openLayout,
  pickCustom,
  putRecords,
  readRecords,
  storedResult,
  visit,
  winAtOnce,
} from './site.ts';

const figure = (page, name) => page.getByRole('dialog').locator(`dt:text-is("${name}") + dd`);

async function startExpert(page) {
  await button(await visit(page), 'Expert').click();
  await cell(page, 9, 9).click();
  await page.locator('[data-state="covered"]').first().click({ button: 'right' });
  await expect.poll(() => readRecords(page, 'actions')).toHaveLength(2);
  return drawn(page);
}

async function expectToResume(page, rows) {
  await button(page, 'Resume').click();
  await expectStatus(page, 'playing');
  expect(await drawn(page)).toEqual(rows);
}

for (const [name, interrupt] of Object.entries({
  'a reload': (page) => page.reload().then(() => page),
  'a closed tab': async (page) => {
    await page.close();
    return visit(await page.context().newPage());
  },
  'a crash': async (page) => {
    const session = await page.context().newCDPSession(page);
    session.send('Page.crash').catch(() => undefined);
    await page.waitForEvent('crash');
    return visit(await page.context().newPage());
  },
})) {
  test(`the game in play survives ${name}, with its time`, async ({ page, context }) => {
    await context.clock.setFixedTime(1e12);
    const rows = await startExpert(page);
    await context.clock.setFixedTime(1e12 + 42_000);
    await expect.poll(() => readRecords(page, 'heartbeats')).toEqual([1e12 + 42_000]);
    const next = await interrupt(page);
    await expect(next.getByRole('timer')).toHaveText('042');
    await expectToResume(next, rows);
  });
}

test('a move on a million cells stores a few bytes, and that game survives too', async ({ page }) => {
  await pickCustom(await visit(page), 1000, 1000, 150_000);
  await cell(page, 5, 5).click();
  await cell(page, 5, 5).press('End');
  await page.keyboard.press('f');
  await expect.poll(() => readRecords(page, 'actions')).toHaveLength(2);
  expect(
    JSON.stringify([await readRecords(page, 'games'), await readRecords(page, 'actions')]).length,
  ).toBeLessThan(1000);
  await page.reload();
  await button(page, 'Resume').click();
  await expect(cell(page, 999, 5)).toHaveAttribute('data-state', 'flag');
  await expect(cell(page, 999, 5)).toBeInViewport();
  await expect(page.getByLabel('149999 mines left')).toBeVisible();
});

test('a game that a file displaced is parked, and can be taken up again', async ({ page }) => {
  const rows = await startExpert(page);
  await openLayout(page, small);
  await button(page, 'Go back to it').click();
  await expectToResume(page, rows);
});

test('two tabs keep their own games, and both their results', async ({ page, context }) => {
  const rows = await startExpert(page);
  const other = await visit(await context.newPage());
  await expectStatus(other, 'ready');
  await winAtOnce(other);
  await button(page, 'Use it in your app').click();
  await expect(page.locator('code')).toContainText('expert');
  await page.reload();
  await expectToResume(page, rows);
  await winAtOnce(page);
  await expect.poll(() => readRecords(page, 'results')).toHaveLength(2);
  await button(other, 'History').click();
  await expect(figure(other, 'Games')).toHaveText('2');
});

test('lose, undo, win sets no best time, and earlier records are untouched', async ({ page }) => {
  await openLayout(await visit(page), small);
  const earlier = storedResult(1, {
    size: { width: 5, height: 4, mines: 2 },
    origin: 'given',
    dealing: undefined,
  });
  await putRecords(page, 'results', [earlier]);
  for (const [x, y] of [
    [0, 0],
    [4, 0],
  ])
    await cell(page, x, y).click();
  await button(page, 'Undo').click();
  for (const y of [1, 3]) await cell(page, 4, y).click();
  await button(page, 'History').click();
  await expect(page.getByRole('dialog').getByRole('row')).toHaveCount(4);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/^100\.00 s/]);
  await expect(figure(page, 'Win rate')).toHaveText('50%');
  expect(await readRecords(page, 'results')).toContainEqual(earlier[1]);

  await button(page.getByRole('row').filter({ hasText: 'Lost' }), 'Review').click();
  await expect(page.getByRole('dialog', { name: 'Review' })).toContainText(/You lost|was safe|certain/);
});

test('10,000 games show their figures and one page, export to one file, and import once', async ({
  page,
  browser,
  baseURL,
}) => {
  await winAtOnce(await visit(page));
  await putRecords(
    page,
    'results',
    Array.from({ length: 9999 }, (_, i) => storedResult(i, { won: i % 4 > 0, timeMs: 200_000 - i })),
  );
  await button(page, 'History').click();
  await page.getByLabel('Level and rules').selectOption({ label: 'Expert · opening first' });
  for (const [name, value] of [
    ['Games', '9,999'],
    ['Win rate', '75%'],
    ['Streak', '2'],
    ['Longest streak', '3'],
  ]) {
    await expect(figure(page, name)).toHaveText(value);
  }
  await expect(page.getByRole('listitem').first()).toContainText('190.00 s');
  await expect(page.getByRole('dialog').getByRole('row')).toHaveCount(21);
  const file = await downloadBy(page, 'Export');

  const elsewhere = await visit(await browser.newPage({ baseURL }));
  await button(elsewhere, 'History').click();
  await chooseFile(elsewhere, 'Import', 'history.json', file);
  await expect(elsewhere.getByText('Imported 10,000 games; 0 already here.')).toBeVisible({
    timeout: 60_000,
  });
  await chooseFile(elsewhere, 'Import', 'history.json', `\ufeff${String(file)}`);
  await expect(elsewhere.getByText('Imported 0 games; 10,000 already here.')).toBeVisible();
  expect(await readRecords(elsewhere, 'replays')).toEqual(await readRecords(page, 'replays'));
  await elsewhere.close();
});

test('an import with anything wrong in it adds nothing', async ({ page }) => {
  await button(await visit(page), 'History').click();
  const good = { result: storedResult(1)[1] };
  const file = (games, version = 1) => JSON.stringify({ format: 'minesweeper-history', version, games });
  for (const [content, message] of [
    [file([good, { result: storedResult(2, { timeMs: -1 })[1] }]), 'game 2 of the file is damaged'],
    [
      file([good, good, { result: storedResult(2, { hasReplay: true })[1], replay: '{}' }]),
      'game 3 of the file is damaged',
    ],
    [file([good], 2), 'newer version'],
    [file([good]).slice(0, -5), 'not a whole history file'],
  ]) {
    await chooseFile(page, 'Import', 'history.json', content);
    await expect(page.getByRole('dialog').getByRole('status')).toContainText(message);
  }
  expect(await readRecords(page, 'results')).toEqual([]);
});

test('damaged and newer records are set aside, and not deleted', async ({ page }) => {
  await visit(page);
  const games = [
    ['broken', { version: 1, origin: { kind: 'dealt' }, save: '{"cut' }],
    ['future', { version: 2 }],
  ];
  await putRecords(page, 'games', games);
  await putRecords(page, 'results', [storedResult(1), storedResult(2, { version: 2 }), ['junk', 'junk']]);
  await page.evaluate(() =>
    localStorage.setItem('minesweeper.settings', '{"version":2,"theme":"holographic"}'),
  );
  await page.reload();
  await expect(page.getByText('It was set aside, not deleted.')).toBeVisible();
  await winAtOnce(page);
  await button(page, 'History').click();
  await expect(page.getByText('Set aside as damaged or newer: 4.')).toBeVisible();
  const exported = JSON.parse(await downloadBy(page, 'Export'));
  expect([exported.games.length, exported.setAside.length]).toEqual([2, 4]);
  expect(await readRecords(page, 'games')).toEqual(expect.arrayContaining(games.map(([, record]) => record)));
  expect(await readRecords(page, 'results')).toHaveLength(4);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(
    '{"version":2,"theme":"holographic"}',
  );
});

for (const [name, spoil] of Object.entries({
  full: async (page, baseURL) => {
    const session = await page.context().newCDPSession(page);
    await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize: 1 });
  },
  blocked: (page) =>
    page.addInitScript(() => {
      for (const storage of ['localStorage', 'indexedDB']) {
        Object.defineProperty(window, storage, {
          get() {
            throw new DOMException('Access is denied.', 'SecurityError');
          },
        });
      }
    }),
})) {
  test(`with storage ${name} the game plays, and says that it is not saving`, async ({ page, baseURL }) => {
    await spoil(page, baseURL);
    await winAtOnce(await visit(page));
    await expect(page.getByText('This game is not being saved')).toBeVisible();
    await button(page, 'History').click();
    await expect(page.getByRole('dialog')).toContainText(/cannot be read|will show here/);
  });
}

test('a game that version 1 stored opens whole', async ({ page }) => {
  await visit(page);
  const save =
    '{"format":"minesweeper-game","version":1,"width":9,"height":9,"mines":10,"seed":"golden","firstClick":"opening","questionMarks":true,"winByFlags":false,"noGuess":false,"fixedLayout":false,"round":0,"assisted":false,"retried":false,"undone":false,"timeMs":0,"moveCount":0,"moves":"","checksum":856438557}';
  await putRecords(page, 'games', [['kept', { version: 1, origin: { kind: 'dealt' }, save }]]);
  await putRecords(page, 'actions', [
    [['kept', 0], { type: 'reveal', x: 4, y: 4, at: 1000 }],
    [['kept', 1], { type: 'mark', x: 0, y: 0, at: 2000 }],
  ]);
  await putRecords(page, 'heartbeats', [['kept', 8000]]);
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText('007');
  await expectToResume(page, [
    'F........',
    '.........',
    '..212....',
    '..1012...',
    '..1102...',
    '...212...',
    '.........',
    '.........',
    '.........',
  ]);
});
