// Compiles code as an app would, away from the project's own type declarations.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** Writes files into a folder that lasts as long as `work`. It is inside the checkout, so they find its packages. */
export async function withFiles<T>(
  files: Record<string, string>,
  work: (folder: string) => T | Promise<T>,
): Promise<T> {
  const folder = resolve(mkdtempSync('compiled-'));
  try {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Type-checks each file of a folder as a module, and throws with the compiler's errors. */
export function compile(folder: string): void {
  const compilerOptions = { moduleDetection: 'force', noUnusedLocals: false };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ extends: '../tsconfig.json', compilerOptions, include: ['**/*'], exclude: [] }),
  );
  const { status, stdout, stderr } = spawnSync('npx tsc', { cwd: folder, shell: true, encoding: 'utf8' });
  if (status !== 0) throw new Error(`It does not compile:\n${stdout}${stderr}`);
}
