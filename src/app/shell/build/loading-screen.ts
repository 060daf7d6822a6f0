import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import { OLDEST_BROWSERS } from './browsers.ts';

const PHASER_PROXY_ID = '\0phaser-from-loader';
const IMPORT_PHASER = `(await import(await document.getElementById('loading').phaserUrl))`;

const sourceOf = (name: string): string =>
  fileURLToPath(new URL(`../loading/${name}`, import.meta.url));

/** Writes the loading screen into the page, and hands it the fetching of Phaser. */
export function loadingScreen(): Plugin[] {
  return [phaserFromLoader(), screenInPage()];
}

/** Phaser becomes a file of its own that nothing links to: the game waits for the loader's copy. */
function phaserFromLoader(): Plugin {
  return {
    name: 'phaser-from-loader',
    apply: 'build',
    enforce: 'pre',
    buildStart() {
      this.emitFile({ type: 'chunk', id: 'phaser', name: 'phaser', preserveSignature: 'strict' });
    },
    resolveId: (id, importer) => (id === 'phaser' && importer ? PHASER_PROXY_ID : undefined),
    load: (id) => (id === PHASER_PROXY_ID ? 'export default __PHASER__.default;' : undefined),
    // The import is inserted after bundling, because a top-level await makes the bundler split the
    // game into many files.
    renderChunk: (code) => code.replace('__PHASER__', IMPORT_PHASER),
    generateBundle(_, bundle) {
      const phaser = Object.values(bundle).find(({ name }) => name === 'phaser');
      // The loader runs Phaser from memory, where no relative import can be resolved. The bundler adds
      // one for its own helpers as soon as a second package in CommonJS needs them.
      if (phaser?.type === 'chunk' && phaser.imports.length > 0)
        this.error(
          `Phaser's file imports ${phaser.imports[0]}. Use only packages that are ES modules`,
        );
    },
  };
}

function screenInPage(): Plugin {
  return {
    name: 'loading-screen',
    async transformIndexHtml(page, { bundle = {} }) {
      const phaser = Object.values(bundle).find(({ name }) => name === 'phaser');
      const source =
        phaser?.type === 'chunk'
          ? `data-phaser="./${phaser.fileName}" data-bytes="${Buffer.byteLength(phaser.code)}" `
          : '';
      const markup = await readFile(sourceOf('screen.html'), 'utf8');
      const screen = markup.replace('data-state', `${source}$&`).replace(/\s*\n\s*/g, ' ');
      const [style, script] = await Promise.all([compile('screen.css'), compile('loader.ts')]);
      // In the head, a style sheet would hold up the first paint, and could fail before the loader listens.
      const files = /<link rel="stylesheet"[^>]*>|<script type="module"[^>]*><\/script>/g;
      const tags = page.match(files)?.join('') ?? '';
      return page
        .replace(files, '')
        .replace('</head>', (end) => `<style>${style}</style>${end}`)
        .replace(/<body[^>]*>/, (start) => `${start}${screen}<script>${script}</script>`)
        .replace('</body>', (end) => tags + end);
    },
  };
}

/** A script or a style sheet, with its imports, as minified text. */
async function compile(name: string): Promise<string> {
  const isStyle = name.endsWith('.css');
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      target: OLDEST_BROWSERS,
      write: false,
      rolldownOptions: { input: sourceOf(name), output: { format: isStyle ? 'es' : 'iife' } },
    },
  })) as Rolldown.RolldownOutput;
  const [file] = output as (Rolldown.OutputChunk | Rolldown.OutputAsset)[];
  return file.type === 'chunk' ? file.code : String(file.source);
}
