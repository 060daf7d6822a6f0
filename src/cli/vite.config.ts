import { chmodSync } from 'node:fs';
import { defineConfig } from 'vite';

// One file with its dependencies inside, so that the package needs none. This build empties lib/,
// which the library's compiler would not, so it runs first.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  // npx marks the file as a program only when it first links a checkout, and not after the next build.
  plugins: [{ name: 'executable', writeBundle: (): void => chmodSync('lib/cli/main.js', 0o755) }],
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'lib',
    rolldownOptions: { output: { entryFileNames: 'cli/main.js' } },
  },
});
