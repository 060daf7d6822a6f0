import * as v from 'valibot';
import { parseAs } from '../../formats/parse-format.ts';
import { GROUNDS } from '../../station/terrain.ts';
import { chargedCost, MAX_COST } from '../../station/ticks.ts';
import { layoutSchema } from '../../ui/saves/save-format.ts';
import { FOUR_NODES, graphSchema } from './maps/edited-graph.ts';
import { METHODS, STEPPABLE_METHODS } from './search/methods.ts';

export const SETUP_VERSION = 2;

export const RANGES = {
  turnPenalty: { min: 0, max: 10, step: 0.5 },
  radius: { min: 0, max: 0.48, step: 0.01 },
  cruise: { min: 2, max: 16, step: 0.5 },
  acceleration: { min: 2, max: 60, step: 1 },
  turnRate: { min: 1, max: 20, step: 0.5 },
} as const;

export const TABS = ['Paint', 'Search', 'Compare', 'Why', 'Fly', 'Log'] as const;

export const PAINTS = [...GROUNDS, 'wall'] as const;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/**
 * Version 1 links allowed any cost, so a cost is rounded to the value that the game charged for it.
 */
const cost = v.pipe(v.number(), v.gtValue(0), v.maxValue(MAX_COST), v.transform(chargedCost));
const within = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

const setupSchema = v.strictObject({
  map: v.picklist(['station', 'grid', 'weights', 'graph']),
  seed: whole,
  start: whole,
  goal: whole,
  via: v.optional(whole),
  algorithm: v.picklist(STEPPABLE_METHODS),
  compared: v.picklist(METHODS),
  pilot: v.picklist(['own', ...METHODS]),
  diagonals: v.boolean(),
  turnPenalty: within(RANGES.turnPenalty),
  terrain: v.boolean(),
  darkness: v.boolean(),
  radiation: v.boolean(),
  traffic: v.boolean(),
  filter: v.boolean(),
  heat: v.boolean(),
  arrows: v.boolean(),
  /** The playback position. It is left out when the search is shown at its end. */
  step: v.optional(whole),
});

/** The part of the set-up that each map has for itself. */
const mapQuerySchema = v.pick(setupSchema, [
  'start',
  'goal',
  'via',
  'step',
  'diagonals',
  'turnPenalty',
  'terrain',
  'radiation',
  'filter',
]);

const walkerSchema = v.strictObject({
  status: v.picklist(['asleep', 'awake', 'aboard', 'dead']),
  cell: whole,
  tick: whole,
});

/** The `State` of a level that is still in play. `air` is null where there is no limit. */
const runSchema = v.strictObject({
  cell: whole,
  tick: whole,
  air: v.nullable(whole),
  used: whole,
  carrying: v.boolean(),
  /** What is carried, if it is not a power cell. */
  item: v.optional(v.literal('plate')),
  locked: v.optional(v.pipe(v.number(), v.safeInteger())),
  janitor: v.optional(walkerSchema),
  scrubs: v.optional(v.array(v.strictObject({ cell: whole, tick: whole }))),
  stock: v.pipe(v.number(), v.safeInteger()),
  crew: v.array(walkerSchema),
});

/** For each cell that has a value: how far it is past the last such cell, and the value. */
const sparseLayer = v.array(v.strictTuple([whole, whole]));

const snapshotSchema = v.strictObject({
  shutDoors: v.array(whole),
  radiation: sparseLayer,
  traffic: sparseLayer,
});

const version1Schema = v.strictObject({
  version: v.literal(1),
  tab: v.picklist(TABS),
  /** The station's number of cells, used to detect a link that was made on another station. */
  cells: whole,
  setup: setupSchema,
  handling: v.strictObject({
    smoothing: v.boolean(),
    radius: within(RANGES.radius),
    cruise: within(RANGES.cruise),
    acceleration: within(RANGES.acceleration),
    turnRate: within(RANGES.turnRate),
  }),
  tiles: v.array(v.strictTuple([whole, v.picklist(PAINTS), v.nullable(cost)])),
  costs: v.array(v.strictTuple([v.picklist(GROUNDS), cost])),
});

const linkSchema = v.strictObject({
  ...version1Schema.entries,
  version: v.literal(SETUP_VERSION),
  /** The goal of Paint's route, and which marks it draws. */
  target: v.optional(whole),
  marks: v.optional(v.strictObject({ costs: v.boolean(), sets: v.boolean(), raw: v.boolean() })),
  /** The station's own query, present while an example map is shown. */
  stationQuery: v.optional(mapQuerySchema),
  /** The small graph, once it has been edited. */
  graph: v.optional(graphSchema),
  /** In a level. */
  run: v.optional(runSchema),
  /** On a Lockdown board. */
  layout: v.optional(layoutSchema),
  /** In Free roam: the astronaut's cell, and a cell of each sealed bulkhead. */
  roam: v.optional(v.strictObject({ astronaut: whole, sealed: v.array(whole) })),
  /**
   * In Free roam, the snapshot of doors, radiation and traffic, present while the lab shows the
   * station.
   */
  still: v.optional(snapshotSchema),
});

/** What a link holds. Version 2 only added fields that may be left out. */
export type LabLink = Omit<v.InferOutput<typeof linkSchema>, 'version'> & { version: number };

export type MapQuery = v.InferOutput<typeof mapQuerySchema>;

export type RoamSnapshot = v.InferOutput<typeof snapshotSchema>;

/** The lab's query and switches. A failure report is a file of its own, and is in no link. */
export type LabSetup = Omit<LabLink['setup'], 'map'> & { map: LabLink['setup']['map'] | 'failure' };

export const DEFAULT_SETUP: Readonly<LabSetup> = {
  map: 'station',
  seed: 1,
  start: 0,
  goal: 0,
  algorithm: 'dijkstra',
  compared: 'dijkstra',
  pilot: 'own',
  diagonals: true,
  turnPenalty: 0,
  terrain: true,
  darkness: true,
  radiation: true,
  traffic: true,
  filter: false,
  heat: true,
  arrows: true,
};

/** Reads a link's text, for a station of so many cells. An error names the place and the cause. */
export function parseShared(text: string, cells: number): LabLink {
  const older = new Map([[1, version1Schema]]);
  const shared = parseAs<LabLink>(
    { name: 'lab set-up', version: SETUP_VERSION, schema: linkSchema, older },
    text,
  );
  const { setup, stationQuery, tiles, target, run, roam, still, graph = FOUR_NODES } = shared;
  const nodes = { station: cells, grid: 100, weights: 25, graph: graph.size };
  if (shared.cells !== cells) throw new Error('cells: it was made on another station');
  const check = (place: string, cell: number | undefined, limit = cells): void => {
    if (cell !== undefined && cell >= limit)
      throw new Error(`${place}: the map has no cell ${cell}`);
  };
  for (const key of ['start', 'goal', 'via'] as const) {
    check(`setup.${key}`, setup[key], nodes[setup.map]);
    check(`stationQuery.${key}`, stationQuery?.[key]);
  }
  tiles.forEach(([cell], i) => check(`tiles.${i}`, cell));
  check('target', target);
  check('run.cell', run?.cell);
  run?.crew.forEach(({ cell }, i) => check(`run.crew.${i}`, cell));
  if (run?.janitor) check('run.janitor', run.janitor.cell);
  run?.scrubs?.forEach(({ cell }, i) => check(`run.scrubs.${i}`, cell));
  check('roam.astronaut', roam?.astronaut);
  roam?.sealed.forEach((cell, i) => check(`roam.sealed.${i}`, cell));
  still?.shutDoors.forEach((cell, i) => check(`still.shutDoors.${i}`, cell));
  for (const layer of ['radiation', 'traffic'] as const)
    check(
      `still.${layer}`,
      still?.[layer].reduce((cell, [gap]) => cell + gap, 0),
    );
  return shared;
}
