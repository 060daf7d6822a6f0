import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A user's environment: without the settings and tools that npm and Vitest lend to this checkout. */
export const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|config_local_prefix)|VITEST|NODE_(ENV|PATH))/.test(name),
    ),
  ),
  PATH: process.env
    .PATH!.split(':')
    .filter((folder) => !folder.includes('node_modules/.bin'))
    .join(':'),
};

export function run(cwd: string, program: string, ...args: string[]) {
  return spawnSync(program, args, { cwd, env: USER_ENV, encoding: 'utf8' });
}

/** What a program prints. It must succeed. */
export function outputOf(cwd: string, program: string, ...args: string[]) {
  const { status, stdout, stderr, error } = run(cwd, program, ...args);
  if (status === 0) return stdout;
  throw new Error(`${program} ${args.join(' ')} failed\n${error ?? stdout + stderr}`);
}

export const tool = (name: string) => join(ROOT, 'node_modules/.bin', name);

/** Every file below a folder, by its path from there. */
export function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
}
