import { defineConfig } from 'vite';

// One file with its dependencies inside, so that the package needs none.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: { ssr: 'src/cli/main.ts', outDir: 'lib/cli', target: 'node20' },
});
