import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/package/*.test.ts'],
    globalSetup: 'tests/package/pack.ts',
    // An install from git fetches the toolchain and builds the game.
    hookTimeout: 600_000,
    testTimeout: 120_000,
  },
});
