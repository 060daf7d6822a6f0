#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { REPLAY_HELP, replayFile } from './replay.ts';
import { SOLVE_HELP, solveFile } from './solve.ts';

const BAD_INPUT = 2;

const COMMANDS = new Map([
  ['solve', { help: SOLVE_HELP, run: solveFile }],
  ['replay', { help: REPLAY_HELP, run: replayFile }],
]);

function run(): number {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
  });
  const [name, file, ...surplus] = positionals;
  const command = COMMANDS.get(name);
  if (values.help) {
    console.log(command?.help ?? Array.from(COMMANDS.values(), ({ help }) => help).join('\n\n'));
    return 0;
  }
  if (!command || !file || surplus.length > 0) {
    throw new Error(`usage: lost-astronaut ${[...COMMANDS.keys()].join('|')} FILE [--json]`);
  }
  return command.run(file, values.json === true);
}

try {
  process.exitCode = run();
} catch (error) {
  // A message can quote the file, and a file must not be able to steer the terminal.
  console.error(`lost-astronaut: ${(error as Error).message.replace(/\p{Cc}+/gu, ' ')}`);
  process.exitCode = BAD_INPUT;
}
