// Reads the Moving AI scenario files in a folder, with the maps and patches that they name.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { parseMovingAiMap, type Point } from 'lost-astronaut/pathfinding';
import type { Sketch } from '../support/maps.ts';

export type Edit = [cell: number, cost: number];

export interface Query {
  /** The file and line that it came from. */
  source: string;
  from: Point;
  to: Point;
  start: number;
  goal: number;
  /** The least cost; Infinity when there is no route. */
  length: number;
  /** What changes on the map between the query before and this one. */
  edits: Edit[];
}

export interface ScenarioSet {
  name: string;
  kind: 'static' | 'dynamic' | 'any-angle';
  /** The name of the map's file; a dynamic set has none. */
  mapFile?: string;
  map: Sketch;
  queries: Query[];
}

type Row = { source: string; words: string[] };

/** The .scen files in a folder and its subfolders. Ends the process if there are none. */
export function scenarioFiles(folder: string): string[] {
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const files = isFolder ? filesIn(folder).filter((file) => file.endsWith('.scen')) : [];
  if (files.length === 0) exitForMissingData('benchmark maps', folder);
  return files;
}

/** Says what the folder lacks and where to get it, and ends the process with a failure. */
export function exitForMissingData(missing: string, folder: string): never {
  const help = readFileSync(new URL('where-to-get-maps.txt', import.meta.url), 'utf8');
  console.error(`Found no ${missing} in ${resolve(folder)}\n\n${help.trimEnd()}`);
  process.exit(1);
}

export const nameOf = (file: string) => basename(file).replace(/(\.map)?\.scen$/, '');

/** Nothing inside an any-angle file tells it from a grid one, so its folder's name must. */
export const isAnyAngle = (file: string) => /any-?angle/i.test(basename(dirname(file)));

export function readScenarios(file: string, folder: string): ScenarioSet {
  const [version, ...rows] = readFileSync(file, 'utf8')
    .split('\n')
    .map((line, i) => ({ source: `${file}:${i + 1}`, words: line.trim().split(/\s+/) }))
    .filter(({ words }) => words[0] !== '');
  if (version?.words[0] !== 'version' || rows.length === 0) {
    throw new Error(`${file} needs a version line and at least one scenario`);
  }
  const readNamed = (path: string) => {
    const name = basename(path);
    const matches = filesIn(folder).filter((other) => basename(other) === name);
    const found = matches.find((other) => dirname(other) === dirname(file)) ?? matches[0];
    if (!found) exitForMissingData(`${name}, which ${file} names,`, folder);
    return readFileSync(found, 'utf8');
  };
  const name = nameOf(file);
  if (Number(version.words[1]) === 2) {
    return { name, kind: 'dynamic', ...readDynamic(file, rows, readNamed) };
  }

  const mapName = rows[0].words[1];
  const map = readMap(readNamed(mapName));
  const queries = rows.map(({ source, words }) => {
    const [, named, width, height, ...rest] = words;
    if (named !== mapName || Number(width) !== map.width || Number(height) !== map.height) {
      throw new Error(`${source}: expected the map ${mapName}, ${map.width}×${map.height}`);
    }
    return readQuery(map, { source, words: rest }, []);
  });
  const kind = isAnyAngle(file) ? 'any-angle' : 'static';
  return { name, kind, mapFile: basename(mapName), map, queries };
}

function readDynamic(file: string, rows: Row[], readNamed: (name: string) => string) {
  const first = rows.findIndex(({ words }) => words[0] === 'commands') + 1;
  const header = Object.fromEntries(rows.slice(0, first).map(({ words }) => words));
  if (!header.patch) throw new Error(`${file} needs a "patch" line, then a "commands" line`);
  const [width, height] = [Number(header.width), Number(header.height)];
  const map = { width, height, costs: Array(width * height).fill(1), diagonals: true };
  const [, ...blocks] = readNamed(header.patch).split(/^patch \d+/m);
  const patches = blocks.map((block) => readMap(`type octile${block}`));

  const queries: Query[] = [];
  const edits: Edit[] = [];
  for (const { source, words } of rows.slice(first)) {
    const [command, , ...rest] = words;
    const [index, left, top] = rest.map(Number);
    const patch = patches[index];
    if (command === 'Q') {
      queries.push(readQuery(map, { source, words: rest }, edits.splice(0)));
    } else if (command === 'P' && left + patch?.width <= width && top + patch.height <= height) {
      patch.costs.forEach((cost, i) => {
        edits.push([(top + Math.floor(i / patch.width)) * width + left + (i % patch.width), cost]);
      });
    } else throw new Error(`${source}: expected a query, or a known patch that fits the map`);
  }
  if (queries.length === 0) throw new Error(`${file} has no queries`);
  return { map, queries };
}

function readQuery({ width }: Sketch, { source, words }: Row, edits: Edit[]): Query {
  const numbers = words.map(Number);
  if (numbers.length !== 5 || !numbers.every(Number.isFinite)) {
    throw new Error(`${source}: expected two points and a length, not "${words.join(' ')}"`);
  }
  const [x0, y0, x1, y1, listed] = numbers;
  const [start, goal] = [y0 * width + x0, y1 * width + x1];
  // The dynamic sets list a missing route as -1, and the others as 0.
  const length = listed < 0 || (listed === 0 && start !== goal) ? Infinity : listed;
  return { source, from: { x: x0, y: y0 }, to: { x: x1, y: y1 }, start, goal, length, edits };
}

function readMap(text: string): Sketch {
  const grid = parseMovingAiMap(text);
  const costs = Array.from({ length: grid.size }, (_, cell) => grid.costAt(cell));
  return { width: grid.width, height: grid.height, costs, diagonals: true };
}

export function filesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.sort().map((name) => join(folder, name));
}
