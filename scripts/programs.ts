// Finds the programs that the tests need, and installs them where that is possible.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Prints a command and runs it. */
export function run(command: string): void {
  console.error(`> ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

/** The path that an environment variable gives, if it is set. */
export function fromVariable(name: string): string | undefined {
  const path = process.env[name];
  if (path && !existsSync(path)) throw new Error(`${name} is "${path}", but there is no such file.`);
  return path || undefined;
}

/** The first of these programs that is on the PATH. */
export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  // WSL has the programs of Windows on its PATH, but cannot drive them.
  const files = process.env.WSL_DISTRO_NAME ? names : [...names, ...names.map((name) => `${name}.exe`)];
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find(existsSync);
}

/** Installs a package of Debian or Ubuntu, as root or on GitHub's runners. Returns the path of its program. */
export function installFromDebian(name: string): string | undefined {
  const isRoot = process.getuid?.() === 0;
  if (!existsSync('/etc/debian_version') || !(isRoot || process.env.GITHUB_ACTIONS)) return undefined;
  const apt = `${isRoot ? '' : 'sudo '}DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  run(`${apt} update && ${apt} install -y --no-install-recommends ${name}`);
  return onPath(name);
}
