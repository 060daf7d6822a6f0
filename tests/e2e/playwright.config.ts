import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/browser.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  forbidOnly: true,
  // Without a GPU each canvas takes most of a core.
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    launchOptions,
    viewport: { width: 1280, height: 720 },
    screenshot: 'only-on-failure',
    // Only offline.spec.ts wants the precache, and `page.route` cannot see past a service worker.
    serviceWorkers: 'block',
  },
});
