import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

// The package exports only the whole build, so the entry is found by its path.
const ENTRY = new URL('src/phaser-no-physics.js', import.meta.resolve('phaser/package.json'));

/** Builds Phaser from its own entry without physics, and with its own switches for WebGL and sound off. */
export function leanPhaser(): Plugin {
  return {
    name: 'lean-phaser',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      define: {
        'typeof CANVAS_RENDERER': 'true',
        'typeof WEBGL_RENDERER': 'false',
        'typeof WEBGL_DEBUG': 'false',
        'typeof FEATURE_SOUND': 'false',
        'global.Phaser': 'globalThis.Phaser',
      },
    }),
    resolveId: (id) => (id === 'phaser' ? fileURLToPath(ENTRY) : undefined),
  };
}
