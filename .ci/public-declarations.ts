import { posix } from 'node:path';

/** Matches the name of each property and method in a file of declarations. */
export const MEMBER = /(?<=^ +(readonly |static |get )?)\w+(?=\??[(:<])/gm;

/** The declarations of the built library's entries and all that they import, without comments and private members. */
export function publicDeclarations(read: (file: string) => string): string {
  const files = new Set(['lib/pathfinding/index.d.ts', 'lib/pathfinding/dijkstra/index.d.ts']);
  let all = '';
  for (const file of files) {
    const text = read(file);
    for (const [, path] of text.matchAll(/'(\.[^']+)\.ts'/g)) {
      files.add(posix.join(file, '..', `${path}.d.ts`));
    }
    all += text;
  }
  return all
    .replaceAll(/^ *\/\*\*.*?\*\/\n/gms, '')
    .replaceAll(/^ *(import |private |#private|export \{\}).*\n/gm, '')
    .replaceAll(/ from '.*'/g, '');
}
