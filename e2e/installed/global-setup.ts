// Clones the checkout as Git for Windows would, and packs it with the README's commands, once for all tests.
import { mkdirSync, rmSync } from 'node:fs';
import { blockWith, checkout, clone, origin, run, scratch } from './fresh-app.ts';
import { ensureZsh, paste } from './shell.ts';

export default async function globalSetup(): Promise<() => void> {
  ensureZsh();
  mkdirSync(scratch);
  // A repository of its own holds the files as they are now, committed or not.
  run(scratch, 'git', 'init', '--bare', origin);
  const git = ['--git-dir', origin, '--work-tree', checkout];
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@localhost', '-c', 'commit.gpgsign=false'];
  run(checkout, 'git', ...git, 'add', '--all');
  run(checkout, 'git', ...git, ...author, 'commit', '--message', 'Snapshot');
  run(scratch, 'git', 'clone', '--config', 'core.autocrlf=true', origin, clone);

  for (const command of blockWith('README.md', 'npm pack').trim().split('\n')) {
    await paste('zsh', clone, command).finished();
  }
  run(clone, 'npm', 'pack', '--ignore-scripts', '--pack-destination', scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
