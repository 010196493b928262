import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../../scripts/browsers.ts';

export default defineConfig({
  timeout: 900_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  globalSetup: './global-setup.ts',
  testMatch: '*.spec.ts',
  workers: 2,
  outputDir: '../../test-results/installed',
  use: { launchOptions: chromiumOptions(), actionTimeout: 60_000 },
});
