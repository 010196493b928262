// A registry that notes what it is asked for. It refuses our own names, and sends the rest on to the real one.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { checkout, run } from './fresh-app.ts';

/** Does some work with a registry's address, and gives the paths that it was asked for. */
export async function watchRegistry(work: (url: string) => Promise<unknown>): Promise<string[]> {
  const real = run(checkout, 'npm', 'config', 'get', 'registry').trim().replace(/\/$/, '');
  const asked: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    asked.push(decodeURIComponent(url));
    if (url.includes('minesweeper')) response.writeHead(404).end();
    else response.writeHead(307, { location: real + url }).end();
  }).listen(0, 'localhost');
  await once(server, 'listening');
  try {
    await work(`http://localhost:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
  return asked;
}
