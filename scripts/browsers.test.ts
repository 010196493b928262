import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { ensureChromium, ensureFirefox } from './browsers.ts';
import { onPath } from './programs.ts';

const folder = mkdtempSync(join(tmpdir(), 'minesweeper-path-'));
afterAll(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

test('chrome.exe and firefox.exe are found on the PATH, but not from WSL', () => {
  const programs = ['chrome.exe', 'firefox.exe'].map((name) => join(folder, name));
  for (const program of programs) writeFileSync(program, '');
  for (const name of ['CHROME_PATH', 'FIREFOX_PATH', 'WSL_DISTRO_NAME']) vi.stubEnv(name, '');
  vi.stubEnv('PATH', folder);
  expect([ensureChromium(), ensureFirefox()]).toEqual(programs);
  vi.stubEnv('WSL_DISTRO_NAME', 'Ubuntu');
  expect(onPath('chrome')).toBeUndefined();
});
