// Builds an app that imports the plain game from the built packages, and weighs it. React is left out.
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const GOAL = 20_000;
/** The check fails above this size, which docs/performance.md states. */
const MOST_AT_ONCE = 28_000;
/** A smaller piece is not worth a request of its own. */
const LEAST_LATER = 2000;

const result = await build({
  root: import.meta.dirname,
  logLevel: 'error',
  build: { write: false, modulePreload: { polyfill: false }, rolldownOptions: { external: /^react($|\/)/ } },
});
const chunks =
  'output' in result ? result.output.flatMap((file) => (file.type === 'chunk' ? [file] : [])) : [];

const atOnce = new Set(chunks.filter((chunk) => chunk.isEntry));
for (const { imports } of atOnce) {
  for (const chunk of chunks) if (imports.includes(chunk.fileName)) atOnce.add(chunk);
}

const rows = chunks.map((chunk) => ({
  chunk: chunk.name,
  loads: atOnce.has(chunk) ? 'at once' : 'later',
  bytes: Buffer.byteLength(chunk.code),
  gzipped: gzipSync(chunk.code, { level: 9 }).length,
}));
console.table(rows);

const total = rows.reduce((sum, { loads, gzipped }) => sum + (loads === 'at once' ? gzipped : 0), 0);
console.log(
  `The plain game costs ${total} bytes gzipped. The goal is ${GOAL}, and the most ${MOST_AT_ONCE}.`,
);
const crumbs = rows.filter(({ loads, bytes }) => loads === 'later' && bytes < LEAST_LATER);
for (const { chunk } of crumbs) console.error(`${chunk} loads later, but is under ${LEAST_LATER} bytes.`);
process.exitCode = total > 0 && total <= MOST_AT_ONCE && crumbs.length === 0 ? 0 : 1;
