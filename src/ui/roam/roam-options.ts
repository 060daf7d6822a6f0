import { MAX_CREW } from '../../sim/roam/crew-behaviour.ts';
import { MAX_SIZE, MIN_SIZE } from '../../station/generate/roam/generate-station.ts';

const DEFAULT_SEED = 'orion';
const DEFAULT_SIZE = 128;
const MAX_QUOTED_CHARACTERS = 24;

/** Which station to roam. With no `crew`, it gets as many as suit it. */
export interface RoamOptions {
  readonly seed: string;
  readonly size: number;
  readonly crew?: number;
}

export const DEFAULT_ROAM_OPTIONS: RoamOptions = { seed: DEFAULT_SEED, size: DEFAULT_SIZE };

/** `roamOptions` is always usable: where a value has a problem, it has the nearest good one. */
export function readRoamOptions(typed: Record<keyof RoamOptions, string>): {
  roamOptions: RoamOptions;
  problem: string;
} {
  const problems: string[] = [];
  const read = (name: string, text: string, least: number, most: number): number | undefined => {
    if (text === '') return undefined;
    const value = Math.min(most, Math.max(least, Math.round(Number(text))));
    if (!/^\d+$/.test(text) || value !== Number(text))
      problems.push(`${name} is a whole number from ${least} to ${most}, not “${clipped(text)}”.`);
    return Number.isNaN(value) ? undefined : value;
  };
  const roamOptions = {
    seed: typed.seed.trim() || DEFAULT_SEED,
    size: read('Size', typed.size.trim(), MIN_SIZE, MAX_SIZE) ?? DEFAULT_SIZE,
    crew: read('Crew', typed.crew.trim(), 0, MAX_CREW),
  };
  return { roamOptions, problem: problems.join(' ') };
}

export function roamOptionsIn(query: URLSearchParams): ReturnType<typeof readRoamOptions> {
  const [seed, size, crew] = ['roam', 'size', 'crew'].map((name) => query.get(name) ?? '');
  return readRoamOptions({ seed, size, crew });
}

/** The address that opens the same station for anyone. */
export function addressOfRoam({ seed, size, crew }: RoamOptions): string {
  const query = new URLSearchParams({ roam: seed, size: String(size) });
  if (crew !== undefined) query.set('crew', String(crew));
  return new URL(`?${query}`, location.href).href;
}

export function eyebrowOf({ seed }: RoamOptions): string {
  return `Free roam · ${clipped(seed)}`;
}

function clipped(text: string): string {
  return text.length > MAX_QUOTED_CHARACTERS ? `${text.slice(0, MAX_QUOTED_CHARACTERS)}…` : text;
}
