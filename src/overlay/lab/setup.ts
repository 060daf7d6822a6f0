import * as v from 'valibot';
import { parseAs } from '../../formats/format.ts';
import { GROUNDS } from '../../station/terrain.ts';
import { MAX_COST } from '../typed-cost.ts';
import { METHODS, STEPPED } from './search/methods.ts';

export const SETUP_VERSION = 1;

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
const cost = v.pipe(v.number(), v.gtValue(0), v.maxValue(MAX_COST));
const within = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

const setupSchema = v.strictObject({
  map: v.picklist(['station', 'grid', 'weights', 'graph']),
  seed: whole,
  start: whole,
  goal: whole,
  via: v.optional(whole),
  algorithm: v.picklist(STEPPED),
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
  /** Left out for the search's end. */
  step: v.optional(whole),
});

const sharedSchema = v.strictObject({
  version: v.literal(SETUP_VERSION),
  tab: v.picklist(TABS),
  /** The station's, to tell a link that was made on another. */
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

/** What a link holds. */
export type Shared = v.InferOutput<typeof sharedSchema>;

/** The lab's query and switches. A failure report is a file of its own, and is in no link. */
export type Setup = Omit<Shared['setup'], 'map'> & { map: Shared['setup']['map'] | 'failure' };

export const DEFAULT_SETUP: Readonly<Setup> = {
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

const EXAMPLE_NODES = { grid: 100, weights: 25, graph: 4 };

/** Reads a link's text, for a station of so many cells. An error names the place and the cause. */
export function parseShared(text: string, cells: number): Shared {
  const shared = parseAs(
    { name: 'lab set-up', version: SETUP_VERSION, schema: sharedSchema },
    text,
  );
  const { setup, tiles } = shared;
  if (shared.cells !== cells) throw new Error('cells: it was made on another station');
  const nodes = setup.map === 'station' ? cells : EXAMPLE_NODES[setup.map];
  for (const key of ['start', 'goal', 'via'] as const) {
    if ((setup[key] ?? 0) >= nodes)
      throw new Error(`setup.${key}: the map has no cell ${setup[key]}`);
  }
  const stray = tiles.findIndex(([cell]) => cell >= cells);
  if (stray >= 0) throw new Error(`tiles.${stray}: the map has no cell ${tiles[stray][0]}`);
  return shared;
}
