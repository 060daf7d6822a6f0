import { readFileSync, statSync } from 'node:fs';

/** Reads a text file, unless it is too big. */
export function readFile(file: string, maxMegabytes: number): string {
  if (statSync(file).size > maxMegabytes * 1e6) {
    throw new Error(`${file} is over the limit of ${maxMegabytes} MB`);
  }
  return readFileSync(file, 'utf8');
}
