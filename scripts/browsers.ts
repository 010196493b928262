// Finds the browsers that the tests drive.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

function run(command: string): void {
  console.error(`> ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

function fromVariable(name: string): string | undefined {
  const path = process.env[name];
  if (path && !existsSync(path)) throw new Error(`${name} is "${path}", but there is no such file.`);
  return path || undefined;
}

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installFromDebian(name: string): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  run(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${name}`);
  return onPath(name);
}

function findChromium(): string | undefined {
  return (
    fromVariable('CHROME_PATH') ??
    // The headless shell has no window to build, and opens a page several times as fast.
    onPath(
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
    ) ??
    [chromium.executablePath()].find(existsSync)
  );
}

/** The path of Chromium, which is installed first if there is none. */
export function ensureChromium(): string {
  if (!findChromium()) run('npx playwright install --no-shell chromium');
  const path = findChromium() ?? installFromDebian('chromium-headless-shell');
  if (path) return path;
  throw new Error(
    'No Chromium was found. Install Chromium or Chrome, and put it on the PATH or in CHROME_PATH.',
  );
}

/** The path of Firefox, which is installed first if there is none and that is possible. */
export function ensureFirefox(): string {
  const path =
    fromVariable('FIREFOX_PATH') ?? onPath('firefox', 'firefox-esr') ?? installFromDebian('firefox-esr');
  if (path) return path;
  throw new Error('No Firefox was found. Install it, and put it on the PATH or in FIREFOX_PATH.');
}

/** How to start Chromium so that it talks to nothing but the page under test. */
export function chromiumOptions(): LaunchOptions & { args: string[] } {
  return {
    executablePath: ensureChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      // Repainting part of a tile smooths edges a little differently, so that two screenshots would differ.
      '--disable-partial-raster',
    ],
  };
}
