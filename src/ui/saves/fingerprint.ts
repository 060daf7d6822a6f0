import type { Level } from '../../station/level.ts';

/** Changes when anything in the level does. FNV-1a, since Web Crypto is missing on plain HTTP. */
export function fingerprintOf(level: Level): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify(level))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}
