import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { printText } from '../conformance/markdown.ts';
import { scenarioFiles } from '../conformance/scenarios.ts';
import { SECTIONS } from './sections.ts';

const { values, positionals } = parseArgs({
  options: {
    only: { type: 'string' },
    queries: { type: 'string', default: '50' },
    all: { type: 'boolean', default: false },
  },
  allowPositionals: true,
});
const [folder, ...surplus] = positionals;
const names = Object.keys(SECTIONS);
const known = values.only === undefined || names.includes(values.only);
if (!folder || !known || surplus.length > 0 || !/^[1-9]\d*$/.test(values.queries)) {
  throw new Error(
    `Usage: npm run bench -- DATA_FOLDER [--all] [--queries N] [--only ${names.join('|')}]`,
  );
}

if (values.only === undefined) {
  // A missing folder fails here, once, and not in every section.
  scenarioFiles(folder);
  // A process each, so that no section inherits another's heap or compiled code.
  for (const name of names) {
    const command = [...process.execArgv, ...process.argv.slice(1), '--only', name];
    if (spawnSync(process.execPath, command, { stdio: 'inherit' }).status === 0) continue;
    console.error(`The section ${name} FAILED.`);
    process.exitCode = 1;
  }
} else {
  const section = SECTIONS[values.only];
  printText(`## ${section.title}`);
  section.run({ folder, queries: Number(values.queries), all: values.all });
  const flags = `--only ${values.only}${values.all ? ' --all' : ''}`;
  printText(`\`npm run bench -- ${flags}\`: ${Math.round(process.uptime())} s on Node
    ${process.versions.node}, ${cpus()[0].model}.`);
}
