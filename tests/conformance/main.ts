import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { checkAnyAngle } from './any-angle.ts';
import { checkGridRoutes } from './grid-routes.ts';
import { printText } from './markdown.ts';
import { filesIn, readScenarios, scenarioFiles } from './scenarios.ts';

const { values, positionals } = parseArgs({
  options: { all: { type: 'boolean', default: false } },
  allowPositionals: true,
});
if (positionals.length !== 1) throw new Error('Usage: npm run conformance -- DATA_FOLDER [--all]');
const [folder] = positionals;

const sets = scenarioFiles(folder).map((file) => readScenarios(file, folder));
const onGrid = sets.filter(({ kind }) => kind !== 'any-angle');
const anyAngle = sets.filter(({ kind }) => kind === 'any-angle');

if (onGrid.length > 0) checkGridRoutes(onGrid, values.all);
else printText('Routes on the grid were NOT checked: the folder has only any-angle sets.');

printText('## Lines at any angle');
if (anyAngle.length > 0) checkAnyAngle(anyAngle);
else printText('NOT checked: there are no scenarios in a subfolder named anyangle.');

for (const file of filesIn(folder).filter((path) => path.endsWith('.map'))) {
  const used = sets.some(({ mapFile }) => mapFile === basename(file));
  if (!used) printText(`${file} was NOT checked: no scenario names it.`);
}

const extent = values.all ? 'every scenario' : 'a fixed sample; --all runs every scenario';
const outcome = process.exitCode ? 'FAILED' : 'passed';
console.log(`Conformance ${outcome} in ${Math.round(process.uptime())} s (${extent}).`);
