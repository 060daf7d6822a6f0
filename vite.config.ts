import { defineConfig } from 'vitest/config';
import { notices } from './.ci/notices.ts';
import { OLDEST_BROWSERS } from './src/app/shell/build/browsers.ts';
import { leanPhaser } from './src/app/shell/build/lean-phaser.ts';
import { loadingScreen } from './src/app/shell/build/loading-screen.ts';
import { offline } from './src/app/shell/build/offline.ts';

export default defineConfig({
  // Relative URLs let dist/ work under any sub-path.
  base: './',
  plugins: [loadingScreen(), leanPhaser(), notices(), offline()],
  build: { target: OLDEST_BROWSERS, chunkSizeWarningLimit: 2000 },
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
});
