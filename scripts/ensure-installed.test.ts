// The script runs in a copy of the project's root, with a stand-in for npm and a Node that gives another version.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';

let root;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'minesweeper-install-'));
  for (const file of ['package.json', 'scripts/ensure-installed.mjs']) cpSync(file, join(root, file));
  write('package-lock.json', '{}');
  write('bin/npm', '#!/bin/sh\nmkdir -p node_modules\necho > node_modules/.package-lock.json\n');
  write('bin/npm.cmd', '@mkdir node_modules 2> nul\r\n@echo {} > node_modules\\.package-lock.json\r\n');
});
afterEach(() => rmSync(root, { recursive: true }));

function write(file, text) {
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(join(root, file), text, { mode: 0o755 });
}

function runOn(version) {
  const program = `
    Object.defineProperty(process, 'version', { value: 'v${version}' });
    Object.defineProperty(process.versions, 'node', { value: '${version}' });
    import('./scripts/ensure-installed.mjs');`;
  const env = { ...process.env, PATH: `${join(root, 'bin')}${delimiter}${process.env.PATH}` };
  const { status, stderr } = spawnSync(process.execPath, ['--eval', program], {
    cwd: root,
    env,
    encoding: 'utf8',
  });
  return `${status} ${stderr}`.trim();
}

const INSTALLS = '0 Installing the dependencies…';

test.each(['20.18.3', '21.7.3', '22.12.0', '23.11.0'])('Node %s is refused, with the range', (version) => {
  expect(runOn(version)).toContain(
    `1 This project needs Node ^20.19 || ^22.13 || >=24, but this is v${version}`,
  );
});

test('it installs once for each Node in the range', () => {
  const runs = ['20.19.0', '20.19.0', '22.13.0', '25.0.0'].map(runOn);
  expect(runs).toEqual([INSTALLS, '0', INSTALLS, INSTALLS]);
});

test.each([
  ['kept if its binaries load', '', '0'],
  ['made again if they do not', 'throw new Error("Cannot find native binding");', INSTALLS],
])('an install by hand is %s', (_, rolldown, outcome) => {
  write('node_modules/.package-lock.json', '{}');
  write('node_modules/rolldown/index.js', rolldown);
  expect(runOn('24.0.0')).toBe(outcome);
});

test('the README states the range', () => {
  const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
  const stated = /with Node (.*?), the first/.exec(readFileSync('README.md', 'utf8'))[1];
  expect(stated.match(/\d[\d.]*/g)).toEqual(engines.node.match(/\d[\d.]*/g));
});
