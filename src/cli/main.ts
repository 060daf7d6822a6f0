#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { SOLVE_HELP, solveFile } from './solve.ts';

const BAD_INPUT = 2;

function run(): number {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
  });
  const [command, file, ...surplus] = positionals;
  if (values.help) {
    console.log(SOLVE_HELP);
    return 0;
  }
  if (command !== 'solve' || !file || surplus.length > 0) {
    throw new Error('usage: lost-astronaut solve FILE [--json]');
  }
  return solveFile(file, values.json === true);
}

try {
  process.exitCode = run();
} catch (error) {
  // A message can quote the file, and a file must not be able to steer the terminal.
  console.error(`lost-astronaut: ${(error as Error).message.replace(/\p{Cc}+/gu, ' ')}`);
  process.exitCode = BAD_INPUT;
}
