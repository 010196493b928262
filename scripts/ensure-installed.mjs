// Checks the version of Node, and installs the dependencies unless they are there, current and for this Node.
// It prints to stderr alone, so that the output of the command that follows can be piped.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const stamp = new URL('node_modules/.installed-for', root);
const thisNode = `${process.version} ${process.platform} ${process.arch}`;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @param {string} range such as "^20.19 || >=24"
 * @returns {boolean} whether this Node is in it
 */
function isNodeIn(range) {
  const [major, minor] = process.versions.node.split('.').map(Number);
  return range.split(' || ').some((part) => {
    const [leastMajor, leastMinor = 0] = part.replace(/^\D+/, '').split('.').map(Number);
    return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.startsWith('>=');
  });
}

/**
 * @param {string} path
 * @returns {number} when the file last changed, or 0 if there is none
 */
function changedAt(path) {
  return statSync(new URL(path, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** @returns {boolean} whether the dependencies can be used as they are */
function isInstalled() {
  // npm writes its own list after the lockfile, at the end of each install.
  if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) return false;
  if (existsSync(stamp)) return readFileSync(stamp, 'utf8') === thisNode;
  // They were installed by hand. On a Node outside the range, npm leaves out Rolldown's binary without a word.
  return spawnSync(process.execPath, ['--eval', 'import("rolldown")'], { cwd: root }).status === 0;
}

const { engines } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
if (!isNodeIn(engines.node)) {
  fail(`This project needs Node ${engines.node}, but this is ${process.version}. See https://nodejs.org.`);
}

if (!isInstalled()) {
  console.error('Installing the dependencies…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) fail('The install failed. Mend the cause above, then run `npm ci`.');
}
writeFileSync(stamp, thisNode);
