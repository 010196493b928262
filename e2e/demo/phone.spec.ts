import { expect } from '@playwright/test';
import { createGame, gameReducer, saveGame } from 'minesweeper-core';
import { boxOf, cell, drawn, middleOf, small, test } from '../board.ts';
import { fingers } from '../component/fingers.ts';
import {
  button,
  closeScreen,
  coveredCells,
  dialog,
  dropFile,
  expectStatus,
  openLayout,
  visit,
} from './site.ts';

const expert = { width: 30, height: 16, mines: 99 };
const WHOLLY = { ratio: 0.99 };

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

/** Visits with stored settings of version 1. */
async function visitWith(page, settings) {
  await page.addInitScript(
    (text) => (localStorage['minesweeper.settings'] ??= text),
    JSON.stringify({ version: 1, ...settings }),
  );
  await visit(page);
}

async function choose(page, name) {
  await button(page, 'Menu').tap();
  await button(dialog(page), name).tap();
}

async function startSmall(page) {
  await button(page, 'Menu').tap();
  await openLayout(page, small);
  await cell(page, 0, 0).tap();
  await expectStatus(page, 'playing');
}

async function expectLargeControls(controls) {
  await expect(controls.first()).toBeVisible();
  for (const control of await controls.all()) {
    await expect(control).toBeInViewport(WHOLLY);
    const { width, height } = await boxOf(control);
    expect(Math.min(width, height), await control.textContent()).toBeGreaterThanOrEqual(44);
  }
}

function pageOverflow(page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
}

for (const [width, height, leastCell] of [
  [390, 844, 22],
  [844, 390, 22],
  [360, 640, 15],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height } });

    test('all of expert and its controls are in sight, and no message moves the board', async ({ page }) => {
      await visit(page);
      await choose(page, 'Expert');
      for (const corner of [cell(page, 0, 0), cell(page, 29, 15)])
        await expect(corner).toBeInViewport(WHOLLY);
      expect((await boxOf(cell(page, 0, 0))).width).toBeGreaterThanOrEqual(leastCell);
      for (const part of ['counter', 'timer'])
        await expect(page.locator(`[data-part="${part}"]`)).toBeInViewport(WHOLLY);
      await expectLargeControls(page.locator('main button'));

      const board = await boxOf(page.getByRole('grid'));
      async function expectInSight(message) {
        await expect(message).toBeInViewport(WHOLLY);
        expect(await boxOf(page.getByRole('grid'))).toEqual(board);
        expect(await pageOverflow(page)).toEqual([0, 0]);
      }

      await cell(page, 9, 9).tap();
      await expectStatus(page, 'playing');
      const opening = await drawn(page);
      const hint = await middleOf(button(page, 'Hint'));
      for (const _ of ['first', 'second']) {
        await page.touchscreen.tap(hint.x, hint.y);
        await expectInSight(page.locator('.note'));
      }
      expect(await drawn(page)).toEqual(opening);

      await dropFile(page, 'a.avf', 'nonsense');
      await expectInSight(page.locator('.notice'));
      await button(page, 'Dismiss').tap();

      await (await coveredCells(page, 'mine')).first().tap();
      await expectInSight(page.getByRole('heading', { name: 'Game over' }));
      await expectLargeControls(page.locator('.result-tools button'));

      await button(page, 'Review').tap();
      const verdict = dialog(page).locator('[data-part="summary"]', { hasText: /mine|guess|safe/ });
      await expect(verdict).toBeInViewport(WHOLLY);
      await expect(dialog(page).getByRole('grid')).toBeInViewport(WHOLLY);
      expect((await boxOf(verdict)).y).toBeLessThan((await boxOf(dialog(page).getByRole('grid'))).y);
      await closeScreen(page);

      await button(page, 'Menu').tap();
      await button(page, 'Daily').waitFor();
      await expectLargeControls(dialog(page).getByRole('button'));
    });

    test("a hint's steps and the reason of a strict loss are in sight under expert, and move nothing", async ({
      page,
    }) => {
      await visitWith(page, { size: expert });
      await page.getByRole('button', { name: 'Expert · Classic' }).tap();
      await button(dialog(page), 'Strict').tap();
      await expect(page.getByRole('button', { name: 'Expert · Strict' })).toBeInViewport(WHOLLY);
      const board = await boxOf(page.getByRole('grid'));
      async function expectInSight(selector) {
        await page.locator(selector).first().waitFor();
        for (const part of await page.locator(selector).all()) await expect(part).toBeInViewport(WHOLLY);
        expect(await boxOf(page.getByRole('grid'))).toEqual(board);
      }

      const ready = createGame({ difficulty: expert, guessing: 'strict', seed: 'phone' });
      const state = gameReducer(ready, { type: 'reveal', x: 9, y: 9 });
      await dropFile(page, 'game.json', saveGame(state));
      await button(page, 'Resume').tap();
      await cell(page, 29, 0).tap();
      await expectStatus(page, 'lost');
      await expect(page.locator('.note').first()).toContainText('no need to guess');
      await expectInSight('p.note, .note :is([data-part="sentence"], button)');

      await dropFile(page, 'board.txt', [...Array(15).fill('.'.repeat(30)), '.*.*.'.repeat(6)].join('\n'));
      await expectStatus(page, 'ready');
      await cell(page, 0, 0).tap();
      await button(page, 'Hint').tap();
      const next = page.locator('[data-part="next-step"]');
      const place = await boxOf(next);
      while (await next.isEnabled()) {
        await next.tap();
        await expectInSight('.note :is([data-part="sentence"], button)');
        expect(await boxOf(next)).toEqual(place);
      }
      await expectLargeControls(page.locator('.note button'));
    });

    test('a loss to a forced guess offers Fair in sight, and the menu has each grade', async ({ page }) => {
      await visit(page);
      const corner = ['.*', '..', '**'].map((end) => end.padStart(30, '.'));
      await dropFile(page, 'board.txt', [...corner, ...Array(13).fill('.'.repeat(30))].join('\n'));
      await cell(page, 0, 15).tap();
      await cell(page, 29, 0).tap();
      await expect(page.getByText('That guess was forced.')).toBeInViewport(WHOLLY);
      await expectLargeControls(button(page, 'Play Fair'));
      await button(page, 'Play Fair').tap();
      await page.getByRole('button', { name: 'Beginner · Fair' }).tap();
      await dialog(page).getByLabel('Grade').selectOption('hard');
      await expect(dialog(page)).toHaveCount(0);
      await expect(page.locator('.setup')).toContainText('Beginner · No guessing · Hard');
    });

    test('a no-guess board that cannot be dealt says so in sight, and the solver stops each time', async ({
      page,
    }) => {
      await visitWith(page, { noGuess: true, size: { width: 9, height: 9, mines: 80 } });
      const board = await boxOf(page.getByRole('grid'));
      for (const _ of ['first', 'second']) {
        await choose(page, 'Watch the solver');
        await expect(page.locator('.note.problem')).toBeInViewport(WHOLLY);
        await expect(button(page, 'Hint')).toBeVisible();
        await expect(button(page, 'Stop the solver')).toHaveCount(0);
      }
      expect(await boxOf(page.getByRole('grid'))).toEqual(board);
    });
  });
}

test('the game keeps clear of notches, and goes on when the phone is turned', async ({ page }) => {
  await visitWith(page, { size: expert });
  await cell(page, 9, 9).tap();
  const session = await page.context().newCDPSession(page);
  for (const [width, height, insets] of [
    [390, 844, { top: 47, bottom: 34, left: 0, right: 0 }],
    [844, 390, { top: 0, bottom: 21, left: 47, right: 47 }],
  ]) {
    await page.setViewportSize({ width, height });
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await expect(page.getByRole('grid')).toHaveAttribute('aria-colcount', width < height ? '16' : '30');
    await expect(async () => {
      for (const part of await page.locator('main :is(button, [role="grid"], [role="timer"])').all()) {
        const box = await boxOf(part);
        expect(box.x).toBeGreaterThanOrEqual(insets.left);
        expect(box.y).toBeGreaterThanOrEqual(insets.top);
        expect(box.x + box.width).toBeLessThanOrEqual(width - insets.right);
        expect(box.y + box.height).toBeLessThanOrEqual(height - insets.bottom);
      }
    }).toPass();
    await expectStatus(page, 'playing');
  }
  await expect(page.locator('meta[name="viewport"]')).toHaveAttribute('content', /viewport-fit=cover/);
});

test('a tap that was meant for Flag mode as the game ends starts no new game', async ({ page }) => {
  await visit(page);
  await startSmall(page);
  const flagMode = await middleOf(button(page, 'Flag mode'));
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await cell(page, 4, 0).tap();
  await button(page, 'Play again').waitFor();
  await page.touchscreen.tap(flagMode.x, flagMode.y);
  await expectStatus(page, 'lost');
  await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect(button(page, 'Play again')).toHaveCSS('pointer-events', 'auto');
  await page.touchscreen.tap(flagMode.x, flagMode.y);
  await expectStatus(page, 'ready');
});

test('a pinch enlarges the cells, and moves neither the page nor the game', async ({ page }) => {
  await visitWith(page, { size: expert });
  await page.locator('[data-zoom]').waitFor();
  const touch = await fingers(page);
  const apart = (distance) => [-distance, distance].map((dy) => ({ x: 195, y: 380 + dy }));
  await touch.slide(apart(50), apart(120));
  await touch('touchEnd');
  await expect.poll(async () => (await boxOf(cell(page, 15, 8))).width).toBeGreaterThan(40);
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  await expectStatus(page, 'ready');
});

test('in flag mode a tap flags and a hold reveals, and a new game starts without it', async ({ page }) => {
  await visit(page);
  await startSmall(page);
  await button(page, 'Flag mode').tap();
  await cell(page, 4, 0).tap();
  await expect(cell(page, 4, 0)).toHaveAttribute('data-state', 'flag');
  const touch = await fingers(page);
  await touch('touchStart', await middleOf(cell(page, 4, 1)));
  await expect(cell(page, 4, 1)).toHaveAttribute('data-state', 'open');
  await touch('touchEnd');
  await button(page, 'New game').tap();
  await expect(button(page, 'Flag mode')).toHaveAttribute('aria-pressed', 'false');
});

test('the hold time, sound, vibration and flagging from a number join older settings, and work', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.cues = [];
    navigator.vibrate = () => window.cues.push('vibration');
    OscillatorNode.prototype.start = () => window.cues.push('sound');
    OscillatorNode.prototype.stop = () => {};
  });
  await visitWith(page, { theme: 'modern', questionMarks: false });
  await choose(page, 'Settings');
  await page.getByLabel('Hold time').selectOption('750');
  for (const name of ['Sound', 'Vibration', 'Flag from a number'])
    await page.getByRole('switch', { name }).tap();
  await page.reload();
  await expect(page.getByLabel('Theme')).toHaveValue('modern');
  await closeScreen(page);

  await button(page, 'Menu').tap();
  await openLayout(page, ['...*.', '...*.']);
  await cell(page, 0, 0).tap();
  await cell(page, 2, 0).tap();
  await expect.poll(() => drawn(page)).toEqual(['002F.', '002F.']);
  expect(await page.evaluate(() => window.cues)).toEqual(expect.arrayContaining(['sound', 'vibration']));

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const touch = await fingers(page);
  await touch('touchStart', await middleOf(cell(page, 4, 0)));
  await expect(cell(page, 4, 0)).toHaveAttribute('data-pressed');
  await page.clock.runFor(700);
  await expect(cell(page, 4, 0)).toHaveAttribute('data-state', 'covered');
  await page.clock.runFor(100);
  await expect(cell(page, 4, 0)).toHaveAttribute('data-state', 'flag');
});

test('a chosen cell size is honoured, however small', async ({ page }) => {
  await visit(page);
  for (const size of [16, 24, 48]) {
    await choose(page, 'Settings');
    await page.getByLabel('Cell size').selectOption(String(size));
    await closeScreen(page);
    await expect(cell(page, 0, 0)).toHaveCSS('width', `${size}px`);
    expect(await pageOverflow(page)).toEqual([0, 0]);
  }
});

test('a board too large to fit takes all the room, at a size that can be played', async ({ page }) => {
  await visitWith(page, { size: { width: 100, height: 100, mines: 1500 } });
  await expect(cell(page, 0, 0)).toHaveCSS('width', '24px');
  expect((await boxOf(page.getByRole('grid'))).height).toBeGreaterThan(660);
  expect(await pageOverflow(page)).toEqual([0, 0]);
});

test('the menu holds the clock, and the solver is stopped without it', async ({ page }) => {
  await visitWith(page, { size: expert, noGuess: true });
  await cell(page, 9, 9).tap();
  await expectStatus(page, 'playing');
  await button(page, 'Menu').tap();
  await expectStatus(page, 'paused');
  const covered = () => page.locator('[data-state="covered"]').count();
  await button(page, 'Watch the solver').tap();
  await expectStatus(page, 'playing');
  const before = await covered();
  await expect.poll(covered).toBeLessThan(before);
  await expectLargeControls(page.locator('main button'));
  await button(page, 'Stop the solver').tap();
  await expect(button(page, 'Hint')).toBeEnabled();
});

test('a double tap on a button that goes away does not press what takes its place', async ({ page }) => {
  await visit(page);
  await startSmall(page);
  await cell(page, 4, 0).tap();
  await button(page, 'Play again').click({ trial: true });
  const { tap } = await fingers(page);
  const [at, now] = [await middleOf(button(page, 'Play again')), Date.now() / 1000 + 1];
  await tap(at, now);
  await expectStatus(page, 'ready');
  await tap(at, now + 0.15);
  await button(page, 'Menu').click({ trial: true });
  await expect(button(page, 'Flag mode')).toHaveAttribute('aria-pressed', 'false');
  await tap(at, now + 1);
  await expect(button(page, 'Flag mode')).toHaveAttribute('aria-pressed', 'true');
});

test('Back closes the menu, and a choice in it leaves no entry behind', async ({ page, baseURL }) => {
  await visit(page);
  await startSmall(page);
  await button(page, 'Menu').tap();
  await expectStatus(page, 'paused');
  await page.goBack();
  await expectStatus(page, 'playing');

  await choose(page, 'Settings');
  await dialog(page, 'Settings').waitFor();
  await page.goBack();
  await expect(page.locator('dialog')).toHaveCount(0);

  await button(page, 'Menu').tap();
  await page.reload();
  await button(dialog(page), 'Expert').tap();
  await expect(page).toHaveURL(baseURL);
  await expect(cell(page, 29, 15)).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});
