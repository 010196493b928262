import { expect, test } from '@playwright/test';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { commandsIn, isManualPage } from '../../scripts/manual.ts';
import { clone, readPage, run, scratch } from './fresh-app.ts';
import { paste, SHELLS } from './shell.ts';

const allCommands = () => [
  ...new Set(
    run(clone, 'git', 'ls-files').split('\n').filter(isManualPage).map(readPage).flatMap(commandsIn),
  ),
];

test('a checkout with core.autocrlf has LF in every text file', () => {
  const endings = run(clone, 'git', 'ls-files', '--eol').match(/\bw\/\S+/g);
  expect(new Set(endings)).toEqual(new Set(['w/lf', 'w/-text']));
});

for (const shell of SHELLS) {
  test(`${shell} hands every command of the manual to its program word for word`, async () => {
    const commands = allCommands();
    const folder = mkdtempSync(join(scratch, 'programs-'));
    for (const program of new Set(commands.map((command) => command.split(' ')[0]))) {
      writeFileSync(join(folder, program), `#!/bin/sh\necho ${program} "$@" >> calls\n`, { mode: 0o755 });
    }
    await paste(shell, folder, commands.join('\n'), {
      PATH: `${folder}${delimiter}${process.env.PATH}`,
    }).finished();
    expect(readFileSync(join(folder, 'calls'), 'utf8').trim().split('\n')).toEqual(commands);
  });
}

test('no command of the manual has a character that any shell treats specially, or an unknown script', () => {
  const { scripts } = JSON.parse(readPage('package.json'));
  for (const command of allCommands()) {
    expect(command).toMatch(/^[a-z]+( (@[\w-]+\/)?[\w./:+-][\w./:+@=-]*)*$/);
    const script = /^npm run (?:--silent )?(\S+)/.exec(command)?.[1];
    if (script) expect(Object.keys(scripts)).toContain(script);
  }
});

async function expectToServe(pasted, path, text) {
  const ADDRESS = /http:\/\/[\w.]+:\d+(?=\/)/;
  try {
    await expect.poll(pasted.output, { timeout: 60_000 }).toMatch(ADDRESS);
    expect(await (await fetch(ADDRESS.exec(pasted.output())[0] + path)).text()).toContain(text);
  } finally {
    await pasted.interrupt();
  }
}

/** What each of the README's commands must do in the clone. */
const OUTCOMES = {
  'npm start': (pasted) => expectToServe(pasted, '/src/main.tsx', 'createRoot'),
  'npm run storybook': (pasted) => expectToServe(pasted, '/index.json', '"type":"story"'),
  'npm run terminal -- play': async (pasted) => expect(await pasted.finished()).toContain('Mines left: 10'),
};

test('every command of the README is run by one of the checks', () => {
  const inSetup = ['npm ci', 'npm pack -w packages'];
  const inCi = readPage('.ci/run').split('\n');
  const isRun = (command) =>
    command in OUTCOMES || [...inSetup, ...inCi].includes(command) || command.endsWith('.tgz');
  const commands = commandsIn(readPage('README.md'));
  expect(commands.filter((command) => !isRun(command))).toEqual([]);
  expect(commands).toEqual(expect.arrayContaining([...Object.keys(OUTCOMES), ...inSetup, 'npm test']));
});

for (const [command, expectOutcome] of Object.entries(OUTCOMES)) {
  // Storybook is slow to start, and the word-for-word test covers it in the other shell.
  for (const shell of command.includes('storybook') ? ['zsh'] : SHELLS) {
    test(`"${command}" works in ${shell}`, () => expectOutcome(paste(shell, clone, command)));
  }
}
