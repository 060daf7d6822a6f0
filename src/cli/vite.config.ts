import { defineConfig } from 'vite';

// One file with its dependencies inside, so that the package needs none. This build empties lib/,
// which the library's compiler would not, so it runs first.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'lib',
    rolldownOptions: { output: { entryFileNames: 'cli/main.js' } },
  },
});
