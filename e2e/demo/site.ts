// Uses the built demo as a player does.
import { expect, type Locator, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { cell } from '../board.ts';

export function button(root: Page | Locator, name: string): Locator {
  return root.getByRole('button', { name, exact: true });
}

export function game(page: Page): Locator {
  return page.locator('main [data-status]');
}

export async function expectStatus(page: Page, status: string): Promise<void> {
  await expect(game(page)).toHaveAttribute('data-status', status);
}

export async function visit(page: Page): Promise<Page> {
  await page.goto('./');
  await game(page).waitFor();
  return page;
}

export async function pickCustom(page: Page, ...values: (number | string)[]): Promise<void> {
  await button(page, 'Custom').click();
  for (const [i, value] of values.entries()) await page.getByRole('textbox').nth(i).fill(String(value));
  await button(page, 'Start').click();
}

export async function chooseFile(
  page: Page,
  by: string,
  name: string,
  content: string | Buffer,
): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, by).click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

export async function openLayout(page: Page, layout: string[]): Promise<void> {
  await chooseFile(page, 'Open a file', 'board.txt', layout.join('\r\n'));
  await expect(page.getByRole('grid')).toHaveAttribute('aria-colcount', String(layout[0].length));
}

export async function downloadBy(page: Page, name: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path());
}

/** Opens each safe cell that is still covered, by the board that the site lets one download. */
export async function win(page: Page): Promise<void> {
  await button(page, 'Share').click();
  const bytes = await downloadBy(page, 'Board (MBF)');
  await button(page, 'Close').click();
  const mines = Array.from(
    { length: bytes.readUInt16BE(2) },
    (_, i) => `[data-x="${bytes[4 + 2 * i]}"][data-y="${bytes[5 + 2 * i]}"]`,
  );
  const safe = game(page).locator(`[data-state="covered"]:not(${mines.join()})`);
  await expect(game(page)).not.toHaveAttribute('data-status', 'paused');
  while ((await game(page).getAttribute('data-status')) === 'playing') await safe.first().click();
  await expectStatus(page, 'won');
}

/** Wins a dealt game in one click. */
export async function winAtOnce(page: Page): Promise<void> {
  await pickCustom(page, 3, 3, 0);
  await cell(page, 0, 0).click();
  await expectStatus(page, 'won');
}

/** Writes records straight into the site's database. */
export function putRecords(page: Page, store: string, records: [IDBValidKey, unknown][]): Promise<void> {
  return page.evaluate(
    async ([name, json]) => {
      const opening = indexedDB.open('minesweeper');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction(name, 'readwrite');
      for (const [key, value] of JSON.parse(json)) transaction.objectStore(name).put(value, key);
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    },
    [store, JSON.stringify(records)],
  );
}

/** All the records of a store, once the writes that came before are done. */
export function readRecords(page: Page, store: string): Promise<unknown[]> {
  return page.evaluate(async (name) => {
    const opening = indexedDB.open('minesweeper');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const reading = opening.result.transaction(name).objectStore(name).getAll();
    await new Promise((resolve) => reading.addEventListener('success', resolve));
    return reading.result;
  }, store);
}

/** An unassisted win at expert, as version 1 stores it. */
export function storedResult(id: number, changes: object = {}): [string, object] {
  const size = { width: 30, height: 16, mines: 99 };
  const result = {
    version: 1,
    id: `game ${id}`,
    endedAt: 1.7e12 + id * 1e6,
    size,
    origin: 'dealt',
    dealing: 'opening',
  };
  return [
    result.id,
    {
      ...result,
      winByFlags: false,
      won: true,
      assisted: false,
      timeMs: 100_000,
      hasReplay: false,
      ...changes,
    },
  ];
}
