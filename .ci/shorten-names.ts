// Shortens the names of the built library's internal members. A user's bundler cannot, because it
// cannot tell which properties other code reads. Source maps lead a debugger back to the full names.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { minifySync } from 'vite';
import { MEMBER, publicDeclarations } from './public-declarations.ts';

const read = (file: string): string => readFileSync(file, 'utf8');
const modules = readdirSync('lib/pathfinding', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.js'))
  .map((file) => join('lib/pathfinding', file))
  .sort();

// The library is type-checked against the language's own declarations alone. So a property is one of
// those, or public, or internal.
const languageDeclarations = execSync('tsc -p src/pathfinding --listFilesOnly', {
  encoding: 'utf8',
})
  .split(/\r?\n/)
  .filter((file) => file.endsWith('.d.ts'))
  .map(read);
/** A name in quotes may be used as a key. */
const QUOTED = /(?<=')\w+(?=')/g;
const reserved = [
  ...[publicDeclarations(read), ...languageDeclarations].join('\n').match(MEMBER)!,
  ...modules.map(read).join('\n').match(QUOTED)!,
];

// Carried from module to module, so that a name is shortened in the same way everywhere.
let cache: Record<string, string | false> | undefined;
for (const file of modules) {
  const { code, map, mangleCache, errors } = minifySync(basename(file), read(file), {
    module: true,
    // Replaces a module's constants with their values. A bundler misses most once it has joined the modules.
    compress: { sequences: false, joinVars: false },
    mangle: false,
    mangleProps: { include: /./, reserved, cache },
    codegen: { removeWhitespace: false },
    sourcemap: true,
  });
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  cache = mangleCache;
  writeFileSync(file, `${code}//# sourceMappingURL=${basename(file)}.map\n`);
  writeFileSync(`${file}.map`, JSON.stringify(map));
}
