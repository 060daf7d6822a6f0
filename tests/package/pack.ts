// Makes the two things that a user can install from, out of the working tree as it stands.
import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { TestProject } from 'vitest/node';
import { outputOf, ROOT } from './shell.ts';

/** Left by an earlier build, or lying about. None may be packed. */
const LITTER = ['dist/assets/stale.js', 'lib/cli/stale.js', 'lib/pathfinding/stale.js', '.env'];

export default function pack({ provide }: TestProject) {
  const scratch = mkdtempSync(join(tmpdir(), 'lost-astronaut-'));
  const copy = join(scratch, 'source');
  const listed = outputOf(ROOT, 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  for (const file of listed.split('\0').filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(copy, file));
  }
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  outputOf(copy, 'git', 'init', '-q');
  outputOf(copy, 'git', 'add', '-A');
  outputOf(copy, 'git', ...identity, 'commit', '-qm', 'Working tree');

  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  for (const file of LITTER) cpSync(join(ROOT, '.gitignore'), join(copy, file));
  const packed = outputOf(copy, 'npm', 'pack', '--pack-destination', scratch);

  provide('scratch', scratch);
  provide('tarball', join(scratch, packed.trim().split('\n').at(-1)!));
  provide('gitUrl', `git+${pathToFileURL(copy).href}`);
  provide('litter', LITTER);
  return () => rmSync(scratch, { recursive: true });
}

declare module 'vitest' {
  interface ProvidedContext {
    scratch: string;
    tarball: string;
    gitUrl: string;
    litter: string[];
  }
}
