#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { DEFAULT_PORT, play, PLAY_HELP } from './play.ts';
import { REPLAY_HELP, replayFile } from './replay.ts';
import { ROUTE_HELP, routeFile } from './route.ts';
import { SOLVE_HELP, solveFile } from './solve.ts';

const BAD_INPUT = 2;

const HELP = new Map([
  ['play', PLAY_HELP],
  ['route', ROUTE_HELP],
  ['solve', SOLVE_HELP],
  ['replay', REPLAY_HELP],
]);

const TEXT = { type: 'string' } as const;
const JSON_FLAG = { json: { type: 'boolean', default: false } } as const;

/** Gives the exit code. Each command reads only its own flags, so any other is an error. */
async function run([name, ...args]: string[]): Promise<number> {
  const help = HELP.get(name);
  if ([name, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    console.log(help ?? [...HELP.values()].join('\n\n'));
    return 0;
  }
  if (!help)
    throw new Error(`the commands are ${[...HELP.keys()].join(', ')}; --help explains each`);
  const misuse = new Error(help.split('\n')[0]);

  if (name === 'play')
    return play(parseArgs({ args, options: { port: TEXT } }).values.port ?? DEFAULT_PORT);
  if (name === 'route') {
    const options = { from: TEXT, to: TEXT, ...JSON_FLAG };
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length !== 1 || values.from === undefined || values.to === undefined)
      throw misuse;
    return routeFile(positionals[0], values.from, values.to, values.json);
  }
  const { values, positionals } = parseArgs({ args, options: JSON_FLAG, allowPositionals: true });
  if (positionals.length !== 1) throw misuse;
  return (name === 'solve' ? solveFile : replayFile)(positionals[0], values.json);
}

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  // A message can quote the file, and a file must not be able to steer the terminal.
  console.error(`lost-astronaut: ${(error as Error).message.replace(/\p{Cc}+/gu, ' ')}`);
  process.exitCode = BAD_INPUT;
}
