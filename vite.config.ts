import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative URLs let dist/ work under any sub-path.
  base: './',
  build: { chunkSizeWarningLimit: 2000 },
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
});
