// A host of a test's own, so that it can publish one build after another, and go down.
import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const RELEASE = '7d9c3b5';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export const CURRENT_BUILD = join(ROOT, 'apps/demo/dist');

export interface Host {
  /** Where the site is. Any `blog/` is a page of someone else's. */
  url: string;
  /** The folder that is served. */
  build: string;
  close: () => void;
}

export async function startHost(build: string, path = '/app/'): Promise<Host> {
  const server = createServer(async ({ url = '' }, response) => {
    const file = new URL(url, host.url).pathname.slice(path.length) || 'index.html';
    const isBlog = url.endsWith('/blog/');
    const content = isBlog
      ? '<link rel="icon" href="data:,"><h1>Blog</h1>'
      : await readFile(join(host.build, file)).catch(() => undefined);
    response.writeHead(content ? 200 : 404, {
      'content-type': TYPES[isBlog ? '.html' : extname(file)] ?? 'application/octet-stream',
    });
    response.end(content);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const host = {
    url: `http://127.0.0.1:${port}${path}`,
    build,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}

let released: string | undefined;

/** The site of the first release, built from the git history with its own packages and today's tools. */
export function releasedBuild(): string {
  if (released) return released;
  const folder = mkdtempSync(join(tmpdir(), 'minesweeper-released-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  execSync(`git archive ${RELEASE} | tar -x -C "${folder}"`, { cwd: ROOT });
  mkdirSync(join(folder, 'node_modules'));
  for (const name of readdirSync(join(ROOT, 'node_modules'))) {
    const target = name.startsWith('minesweeper-')
      ? join(folder, 'packages', name)
      : join(ROOT, 'node_modules', name);
    symlinkSync(target, join(folder, 'node_modules', name), 'junction');
  }
  execSync('npm run build', { cwd: folder, stdio: 'pipe' });
  return (released = join(folder, 'apps/demo/dist'));
}
