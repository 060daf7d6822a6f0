import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import type { Position } from '../pathfinding/index.ts';

export const EXIT = { yes: 0, no: 1, badInput: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** One subcommand of `lost-astronaut`, such as `route`. */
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
  const stats = withReadableError(file, () => statSync(file, { throwIfNoEntry: false }));
  if (!stats) throw new Error(`there is no file ${file}`);
  if (stats.isDirectory()) throw new Error(`${file} is a folder, not a file`);
  if (stats.size > maxMegabytes * 1e6) {
    throw new Error(`${file} is over the limit of ${maxMegabytes} MB`);
  }
  const text = withReadableError(file, () => readFileSync(file, 'utf8'));
  if (text.trim() === '') throw new Error(`${file} is empty`);
  return text;
}

/** Puts the system's error in words, without its code and the name of the call. */
function withReadableError<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new Error(`${file} cannot be read: ${reason}`, { cause: error });
  }
}

export function placeName({ x, y, deck }: Position, decks: number): string {
  return `(${x}, ${y})${onDeck(deck, decks)}`;
}

/** Prose counts decks from 1, as the screen does. Flags and JSON count them from 0. */
export function onDeck(deck: number, decks: number): string {
  return decks > 1 ? ` on deck ${deck + 1}` : '';
}
