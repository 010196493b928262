// Installs the dependencies when they are missing or older than the lockfile. It prints to stderr alone,
// so that the output of the command that follows can be piped.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

const root = new URL('..', import.meta.url);

/**
 * @param {string} path
 * @returns {number} when the file last changed, or 0 if there is none
 */
function changedAt(path) {
  return statSync(new URL(path, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`This project needs Node 20.19 or later, but this is ${process.version}. See https://nodejs.org.`);
  process.exit(1);
}

// npm writes its own list after the lockfile, at the end of each install.
if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.error('Installing the dependencies…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) {
    console.error('The install failed. Mend the cause above, then run `npm ci`.');
    process.exit(1);
  }
}
