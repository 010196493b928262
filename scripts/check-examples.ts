// Compiles the manual's ts and tsx blocks and its tables of types, and the released manual and demo, against today's packages.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { compile, withFiles } from './compile.ts';
import { codeBlocks, isManualPage } from './manual.ts';
import { tableChecks } from './reference-tables.ts';

/** Release 0.1.0. A shallow clone needs `git fetch --unshallow` to have it. */
const RELEASE = '7d9c3b580b96f3c14fe746590942aa09409ac0b7';

/** Its tests have no types. */
const DEMO = /^(apps\/demo\/src\/(?!.*\.test\.)|css-variables\.d\.ts)/;

const git = (...args: string[]): string => execFileSync('git', args, { encoding: 'utf8' });
const readReleased = (path: string): string => git('show', `${RELEASE}:${path}`);

/** The blocks of the manual's pages among these paths, each named by its page and line. */
function examplesIn(paths: string[], read: (path: string) => string): [name: string, code: string][] {
  return paths
    .filter(isManualPage)
    .flatMap((page) =>
      codeBlocks(read(page), 'ts', 'tsx').map(({ language, line, code }): [string, string] => [
        `${page}_line_${line}.${language}`,
        code,
      ]),
    );
}

const today = git('ls-files', '--cached', '--others', '--exclude-standard').split('\n');
const released = git('ls-tree', '-r', '--name-only', RELEASE).split('\n');

/** Every component that has a `style` takes our CSS variables in it. The compiler names one that does not. */
const STYLES = `
type Exports = typeof import('minesweeper-react') & typeof import('minesweeper-react/replay') & typeof import('minesweeper-react/learn');
type Refusing = {
  [Name in keyof Exports]: Exports[Name] extends (props: infer Props) => unknown
    ? 'style' extends keyof Props
      ? '--ms-flag' extends KeysOf<Props['style']> ? never : Name
      : never
    : never;
}[keyof Exports];
type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type None<Names extends never> = Names;
type Check = None<Refusing>;
`;

const programs = {
  'the manual': examplesIn(today, (path) => readFileSync(path, 'utf8')),
  "the manual's tables and styles": [...tableChecks(), ['styles.ts', STYLES]],
  'the released manual': examplesIn(released, readReleased),
  'the released demo': released.filter((path) => DEMO.test(path)).map((path) => [path, readReleased(path)]),
};

for (const [name, files] of Object.entries(programs)) {
  console.log(`Compiling ${files.length} files of ${name}.`);
  await withFiles(Object.fromEntries(files), compile);
}
