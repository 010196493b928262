import { availableParallelism } from 'node:os';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import type { TestProjectInlineConfiguration } from 'vitest/config';
import { chromiumOptions } from './scripts/browsers.ts';
import { fromSource } from './vite.shared.ts';

// Generous, so that a busy machine fails no test: speed is the benchmarks' business.
const testTimeout = 60_000;

/** Vitest leaves one core free, which is half of two. */
export const maxWorkers = Math.max(2, availableParallelism() - 1);

const projects: TestProjectInlineConfiguration[] = [
  {
    ...fromSource,
    test: {
      name: 'node',
      // The files of a worker share their modules, so that each is compiled and warmed up once.
      isolate: false,
      restoreMocks: true,
      setupFiles: 'packages/minesweeper-core/src/testing/seed-random.ts',
      include: ['{packages,apps}/*/src/**/*.test.ts', '{.storybook,scripts,examples/*}/*.test.ts'],
      testTimeout,
    },
  },
  {
    ...fromSource,
    // For this pool, Vite would scan every HTML page of the repository for dependencies.
    environments: { __vitest_vm__: { optimizeDeps: { noDiscovery: true, entries: [] } } },
    test: {
      name: 'jsdom',
      include: ['{packages,apps}/*/src/**/*.test.tsx'],
      environment: 'jsdom',
      // Each file gets a window of its own, but a worker loads jsdom only once.
      pool: 'vmThreads',
      // Told to use a single worker, Vitest would run every file in one window.
      maxWorkers,
      sequence: { groupOrder: 1 },
      css: true,
      setupFiles: 'packages/minesweeper-react/src/testing/setup.ts',
      testTimeout,
    },
  },
  {
    plugins: [storybookTest({ configDir: '.storybook' })],
    test: {
      name: 'stories',
      // One page shows story after story, as Storybook itself does.
      isolate: false,
      testTimeout,
      browser: {
        enabled: true,
        headless: true,
        screenshotFailures: false,
        provider: playwright({ launchOptions: chromiumOptions() }),
        instances: [{ browser: 'chromium' }],
      },
    },
  },
];

export default projects;
