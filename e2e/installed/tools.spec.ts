import { expect, test } from '@playwright/test';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { evfFile } from '../../packages/minesweeper-core/src/testing/files.ts';
import { codeBlocks, commandsIn } from '../../scripts/manual.ts';
import {
  blockWith,
  clone,
  createApp,
  edit,
  importFromKit,
  kit,
  readPage,
  run,
  scratch,
  tarballs,
} from './fresh-app.ts';
import { watchRegistry } from './registry.ts';
import { paste } from './shell.ts';

const MANAGERS = [
  { name: 'npm', program: 'npm', shell: 'zsh' },
  { name: 'npm', program: 'npm', shell: 'bash' },
  { name: 'pnpm', program: 'pnpm', shell: 'zsh', from: 'pnpm@10' },
  { name: 'Yarn 1', program: 'yarn', shell: 'zsh', from: 'yarn@1' },
  { name: 'Yarn 4', program: 'yarn', shell: 'zsh', from: '@yarnpkg/cli-dist@4' },
];

for (const { name, program, shell, from } of MANAGERS) {
  test(`${name} in ${shell} installs the packed packages, and asks for none of our names`, async () => {
    const home = mkdtempSync(join(scratch, 'manager-'));
    if (from) run(home, 'npm', 'install', '--prefix', '.', '--no-audit', '--no-fund', from);
    // With a home of its own a manager has no cache, so it must ask for whatever it wants.
    const own = {
      HOME: home,
      PATH: `${join(home, 'node_modules/.bin')}${delimiter}${process.env.PATH}`,
      YARN_CACHE_FOLDER: join(home, 'yarn-cache'),
    };

    async function expectToInstall(command, rename = (code) => code) {
      const app = createApp('node-app', [], { dependencies: { react: '19', 'react-dom': '19' } });
      edit(join(app, 'main.js'), rename);
      const asked = await watchRegistry((url) =>
        paste(shell, app, command, { ...own, ...registrySettings(name, url) }).finished(),
      );
      expect(asked.filter((path) => path.includes('minesweeper'))).toEqual([]);
      const start = program === 'yarn' ? 'yarn node main.js' : 'node main.js';
      expect(await paste(shell, app, start, own).finished()).toContain('6 cells');
      return asked;
    }

    const command = commandsIn(readPage('README.md'))
      .find((line) => line.startsWith(`${program} `) && line.endsWith('.tgz'))
      .replaceAll('path/to/clone', clone);
    expect(await expectToInstall(command)).toContain('/@exodus/bytes');
    const addKit = `${program} add minesweeper-kit@file:${kit}`;
    if (program !== 'yarn') {
      await expectToInstall(addKit, importFromKit);
      return;
    }

    // Yarn ignores the core that the kit bundles. It must stop, and not look for one in the registry.
    const asked = await watchRegistry((url) => {
      const adding = paste(shell, createApp('node-app', []), addKit, {
        ...own,
        ...registrySettings(name, url),
      });
      return expect(adding.finished()).rejects.toThrow('minesweeper-core');
    });
    expect(asked.filter((path) => path.includes('minesweeper'))).toEqual([]);
  });
}

function registrySettings(manager, url) {
  return {
    npm_config_registry: url,
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    YARN_NPM_REGISTRY_SERVER: url,
    YARN_UNSAFE_HTTP_WHITELIST: 'localhost',
    YARN_ENABLE_TELEMETRY: '0',
    // Yarn 4 refuses settings that it does not know.
    ...(manager === 'Yarn 1' && { YARN_REGISTRY: url, YARN_DISABLE_SELF_UPDATE_CHECK: 'true' }),
  };
}

test("the manual's Jest recipe runs its own test, reads files and loads the solver", async () => {
  const page = 'docs/getting-started.md';
  const app = createApp('jest-app', [...tarballs(), 'react@19', 'react-dom@19'], { type: 'commonjs' });
  await paste('zsh', app, blockWith(page, 'jest-environment-jsdom')).finished();
  for (const { code } of codeBlocks(readPage(page), 'js', 'jsx')) {
    writeFileSync(join(app, /^\/\/ (\S+)/.exec(code)[1]), code);
  }
  writeFileSync(join(app, 'utf8.evf'), evfFile(4, 'Zo\xc3\xab'));
  writeFileSync(join(app, 'gbk.evf'), evfFile(3, '\xb2\xe2\xca\xd4'));
  expect(await paste('zsh', app, 'npx jest').finished()).toMatch(/Tests: +4 passed, 4 total/);
});
