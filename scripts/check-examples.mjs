// Compiles each ts and tsx block of the manual as a module of its own.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const pages = [
  'README.md',
  ...readdirSync('packages').map((name) => `packages/${name}/README.md`),
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

// Inside the checkout, so that the examples find its packages.
const folder = mkdtempSync('examples-');
try {
  for (const page of pages) {
    const text = readFileSync(page, 'utf8');
    for (const { 1: extension, 2: code, index } of text.matchAll(/^```(tsx?)\n(.*?)^```/gms)) {
      const line = text.slice(0, index).split('\n').length;
      writeFileSync(join(folder, `${page.replaceAll('/', '_')}_line_${line}.${extension}`), code);
    }
  }
  const compilerOptions = { moduleDetection: 'force', noUnusedLocals: false };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ extends: '../tsconfig.json', compilerOptions, include: ['*'], exclude: [] }),
  );
  console.log(`Compiling ${readdirSync(folder).length - 1} examples.`);
  process.exitCode = spawnSync(`tsc -p ${folder}`, { shell: true, stdio: 'inherit' }).status ?? 1;
} finally {
  rmSync(folder, { recursive: true });
}
