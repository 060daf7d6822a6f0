#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { EXIT, type Command, type ExitCode } from './command.ts';
import { playCommand } from './play.ts';
import { replayCommand } from './replay.ts';
import { routeCommand } from './route.ts';
import { solveCommand } from './solve.ts';

const COMMANDS = new Map([
  ['play', playCommand],
  ['route', routeCommand],
  ['solve', solveCommand],
  ['replay', replayCommand],
]);

function helpFor({ usage, help }: Command): string {
  return `Usage: lost-astronaut ${usage}\n\n${help}`;
}

function overview(): string {
  const usages = [...Array.from(COMMANDS.values(), ({ usage }) => usage), '--version'];
  const lines = usages.map((usage) => `  lost-astronaut ${usage}`);
  return `Usage:\n${lines.join('\n')}\n\nAdd --help to a command to read what it does.`;
}

function version(): string {
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

async function run([name, ...args]: string[]): Promise<ExitCode> {
  const command = COMMANDS.get(name);
  if ([name, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    console.log(command ? helpFor(command) : overview());
  } else if (name === '--version') console.log(version());
  else if (command) return command.run(args);
  else throw new Error(`the commands are ${[...COMMANDS.keys()].join(', ')}; see --help`);
  return EXIT.yes;
}

/** Node's own words for a bad flag go on to advice that does not apply here. */
function errorText({ code, message }: NodeJS.ErrnoException): string {
  if (!code?.startsWith('ERR_PARSE_ARGS')) return message;
  return `${message.split(/\.\s/)[0]}; see --help`;
}

// A reader such as `head` may leave before a long route has been printed.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  // A message can quote the file, and a file must not be able to steer the terminal.
  console.error(`lost-astronaut: ${errorText(error as Error).replace(/\p{Cc}+/gu, ' ')}`);
  process.exitCode = EXIT.badInput;
}
