import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const BACKGROUND_COLOUR = '#05070f';

/** The web app manifest, and the service worker with its list of every file in the build. */
export function offline(): Plugin[] {
  const head: Plugin = {
    name: 'home-screen',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { name: 'theme-color', content: BACKGROUND_COLOUR }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-180.png' }, injectTo: 'head' },
    ],
  };
  const pwa = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/app/shell/offline/worker',
    filename: 'sw.ts',
    // The game registers it, once it is up.
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['**/*.{html,js,css,json,woff2,svg,png,txt}'],
      rollupFormat: 'iife',
    },
    manifest: {
      name: 'Lost Astronaut',
      short_name: 'Lost Astronaut',
      description: 'Find the cheapest way across a dead space station.',
      categories: ['games'],
      theme_color: BACKGROUND_COLOUR,
      background_color: BACKGROUND_COLOUR,
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });
  return [head, ...pwa];
}
