import { defineConfig } from '@playwright/test';
import { launchOptions } from './browser.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  forbidOnly: true,
  // The canvas is drawn in software here, and takes a core of its own.
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: { launchOptions, viewport: { width: 1280, height: 720 }, screenshot: 'only-on-failure' },
});
