import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/browsers.ts';

const HOST_PORT = 5391;
const DEMO_PORT = 5392;

export default defineConfig({
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  use: { launchOptions: chromiumOptions(), actionTimeout: 20_000 },
  projects: [
    { name: 'component', testDir: 'e2e/component', use: { baseURL: `http://localhost:${HOST_PORT}` } },
    { name: 'firefox', testDir: 'e2e/firefox', use: { baseURL: `http://localhost:${HOST_PORT}` } },
    { name: 'demo', testDir: 'e2e/demo', use: { baseURL: `http://localhost:${DEMO_PORT}` } },
  ],
  webServer: [
    { command: `vite e2e/host --port ${HOST_PORT} --strictPort`, port: HOST_PORT },
    { command: `vite preview apps/demo --port ${DEMO_PORT} --strictPort`, port: DEMO_PORT },
  ],
});
