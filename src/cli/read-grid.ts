import { statSync } from 'node:fs';
import { dirname, join, resolve, win32 } from 'node:path';
import { printable } from '../formats/format-error.ts';
import { gridOf, type MapFile, type WallChoice } from '../formats/maps/map-file.ts';
import { readMap } from '../formats/maps/read-map.ts';
import type { Grid } from '../pathfinding/index.ts';
import { readInput } from './command.ts';

const MAX_TILESET_MEGABYTES = 8;
/** How many layers, tiles or values a message names. */
const MAX_LISTED = 12;

/** Reads a Tiled map, a CSV or a text grid. Whatever of it is not honoured is named on stderr. */
export async function readGrid(
  file: string,
  kind: Parameters<typeof readMap>[0],
  text: string,
  walls: readonly string[],
): Promise<Grid> {
  const map = await readMap(kind, text, async (source) => tilesetBeside(file, source));
  if (map.question && walls.length === 0) {
    const advice = map.lacksTileset ? 'Put it beside the map, or name' : 'Name';
    throw new Error(
      `${map.question}. ${advice} the walls with --walls, or write --walls none. ${listChoices(map)}`,
    );
  }
  const ground = map.groundWith(new Set(walls.flatMap((typed) => choicesNamed(map, typed))));
  for (const note of ground.notes) console.error(`lost-astronaut: ${note}`);
  return gridOf(map, ground);
}

/** Looks where the map says, and then in the map's own folder. */
function tilesetBeside(mapFile: string, source: string): string | undefined {
  if (!/\.(tsx|tsj|json|xml)$/i.test(source)) return undefined;
  const folder = dirname(mapFile);
  const paths = [
    resolve(folder, source.replaceAll('\\', '/')),
    join(folder, win32.basename(source)),
  ];
  const path = paths.find((each) => statSync(each, { throwIfNoEntry: false })?.isFile());
  return path && readInput([path], MAX_TILESET_MEGABYTES);
}

/** A layer's name, a number, a range such as 9-12, or a list of those with commas. */
function choicesNamed(map: MapFile, typed: string): WallChoice[] {
  const wanted = typed.trim().toLowerCase();
  const named = map.choices.filter(({ name }) => name.trim().toLowerCase() === wanted);
  if (named.length > 0 || wanted === 'none') return named;
  if (wanted.includes(',')) return typed.split(',').flatMap((part) => choicesNamed(map, part));
  const [, least, most = least] = /^(-?[\d.]+)(?:-([\d.]+))?$/.exec(wanted) ?? [];
  const inRange = map.choices.filter(
    ({ kind, name }) =>
      kind !== 'layer' && Number(name) >= Number(least) && Number(name) <= Number(most),
  );
  if (inRange.length > 0) return inRange;
  throw new Error(`--walls: the map has no ${JSON.stringify(typed.trim())}. ${listChoices(map)}`);
}

function listChoices({ choices }: MapFile): string {
  const sentences = (['layer', 'tile', 'value'] as const).flatMap((kind) => {
    const names = choices
      .filter((choice) => choice.kind === kind)
      .map(({ name }) => (kind === 'layer' ? JSON.stringify(name) : name));
    const more = names.length > MAX_LISTED ? ` and ${names.length - MAX_LISTED} more` : '';
    return names.length > 0
      ? [
          `Its ${kind === 'tile' ? 'tile number' : kind}s are ${names.slice(0, MAX_LISTED).join(', ')}${more}.`,
        ]
      : [];
  });
  return printable(sentences.join(' '));
}
