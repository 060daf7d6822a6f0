import { readFileSync, statSync } from 'node:fs';
import type { Position } from '../pathfinding/index.ts';

export const EXIT = { yes: 0, no: 1, badInput: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

export interface Command {
  /** What follows `lost-astronaut` in a correct call. */
  readonly usage: string;
  readonly help: string;
  /** Each command reads its own flags, so any other is an error. */
  run(args: string[]): ExitCode | Promise<ExitCode>;
}

/** The text of the one file that a command was given. */
export function readInput(files: readonly string[], maxMegabytes: number): string {
  if (files.length !== 1) throw new Error(`expected one FILE, not ${files.length}; see --help`);
  const [file] = files;
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error(`there is no file ${file}`);
  if (stats.isDirectory()) throw new Error(`${file} is a folder, not a file`);
  if (stats.size > maxMegabytes * 1e6) {
    throw new Error(`${file} is over the limit of ${maxMegabytes} MB`);
  }
  return readFileSync(file, 'utf8');
}

export function placeName({ x, y, deck }: Position, decks: number): string {
  return `(${x}, ${y})${decks > 1 ? ` on deck ${deck}` : ''}`;
}
