import { expect } from '@playwright/test';
import { generateNoGuess } from 'minesweeper-core/solver';
import { spawnSync } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { test } from '../board.ts';
import { button, closeScreen, coveredCells, startDaily, visit } from './site.ts';

async function copyCode(page) {
  await button(page, 'Use it in your app').click();
  const code = await page.locator('code').textContent();
  await closeScreen(page);
  return code;
}

test('"Use it in your app" gives what is on the screen, and compiles as JSX and as TSX', async ({ page }, {
  outputDir,
}) => {
  await page.clock.setFixedTime(new Date(2027, 2, 10, 12));
  const plain = await copyCode(await visit(page));
  expect(plain).toContain('return <Minesweeper difficulty="beginner" hints />;');

  await button(page, 'Settings').click();
  await page.getByLabel('Light or dark').selectOption('dark');
  await page.getByLabel('Cell size').selectOption('36');
  await closeScreen(page);
  await startDaily(page);
  const daily = await copyCode(page);
  for (const part of [
    'difficulty="intermediate"',
    'noGuess',
    'logic="medium"',
    'colorScheme="dark"',
    "'--ms-cell-size': '36px'",
  ])
    expect(daily).toContain(part);
  const [, seed, x, y] = /seed="(.+)"\s+start=\{\{ x: (\d+), y: (\d+)/.exec(daily);
  const layout = generateNoGuess({
    width: 16,
    height: 16,
    mines: 40,
    logic: 'medium',
    seed,
    start: { x: +x, y: +y },
  });
  const mines = await (
    await coveredCells(page, 'mine')
  ).evaluateAll((cells) => cells.map(({ dataset }) => ({ ...dataset })));
  expect(mines.map((mine) => layout[mine.y][mine.x])).toEqual(Array(40).fill('*'));

  const files = { 'plain.jsx': plain, 'plain-too.tsx': plain, 'daily.jsx': daily, 'daily-too.tsx': daily };
  const compilerOptions = {
    noEmit: true,
    strict: true,
    checkJs: true,
    allowJs: true,
    skipLibCheck: true,
    jsx: 'react-jsx',
    module: 'preserve',
    types: [],
  };
  await mkdir(outputDir, { recursive: true });
  await writeFile(
    `${outputDir}/tsconfig.json`,
    JSON.stringify({ compilerOptions, files: Object.keys(files) }),
  );
  for (const [name, code] of Object.entries(files)) await writeFile(`${outputDir}/${name}`, code);
  const { stdout, status } = spawnSync('npx tsc -p .', { cwd: outputDir, shell: true, encoding: 'utf8' });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});
