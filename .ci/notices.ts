import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FILE = 'licenses.txt';

/** The packages that are shipped, but are no module of the page's scripts. */
const UNSEEN_BY_VITE = {
  css: ['@fontsource/oxanium'],
  serviceWorker: ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'],
  command: ['mrmime', 'totalist'],
};

/**
 * Makes dist/licenses.txt of three parts: public/licenses.txt, for code that has no licence file;
 * the licences that Vite finds; and those of the packages that it cannot see.
 */
export function notices(): Plugin {
  return {
    name: 'notices',
    apply: 'build',
    config: () => ({
      build: { license: { fileName: FILE } },
      // Drops Phaser's video polyfill, whose source is under the GPL. The game shows no video.
      define: { 'typeof HTMLVideoElement': '"undefined"' },
    }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const found = bundle[FILE];
        if (found?.type !== 'asset') return this.error(`Vite made no ${FILE}`);
        const unseen = Object.values(UNSEEN_BY_VITE).flat().map(noticeOf);
        const parts = [readFileSync(`public/${FILE}`, 'utf8'), found.source, ...unseen];
        found.source = parts.join('\n');
      },
    },
  };
}

function noticeOf(name: string): string {
  const folder = `node_modules/${name}`;
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `## ${name}\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}\n`;
}
