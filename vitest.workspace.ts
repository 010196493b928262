import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import type { TestProjectInlineConfiguration } from 'vitest/config';
import { chromiumOptions } from './scripts/browsers.ts';
import { fromSource } from './vite.shared.ts';

// Generous, so that a busy machine fails no test: speed is the benchmarks' business.
const testTimeout = 60_000;

const projects: TestProjectInlineConfiguration[] = [
  {
    ...fromSource,
    test: {
      name: 'node',
      include: ['{packages,apps}/*/src/**/*.test.ts', '{.storybook,scripts,examples/*}/*.test.ts'],
      testTimeout,
    },
  },
  {
    ...fromSource,
    test: {
      name: 'jsdom',
      include: ['{packages,apps}/*/src/**/*.test.tsx'],
      environment: 'jsdom',
      css: true,
      setupFiles: 'packages/minesweeper-react/src/testing/setup.ts',
      testTimeout,
    },
  },
  {
    plugins: [storybookTest({ configDir: '.storybook' })],
    test: {
      name: 'stories',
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
