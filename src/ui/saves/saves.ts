import { MEDALS } from '../../sim/medal.ts';
import type { Turn } from '../../sim/simulation.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings.ts';
import { Drafts } from './drafts.ts';
import { MAX_RUNS, MAX_TURNS, printSave, type Result, type Run, type Save } from './format.ts';
import type { Locker } from './locker.ts';

/** One level as it is today. Moves made on any other are of no use. */
export type Edition = Pick<Run, 'level' | 'fingerprint'>;

/** The player's progress. It is read afresh on every use, so what another tab has won shows at once. */
export class Saves {
  readonly drafts: Drafts;
  /** Held, because play asks on every frame. */
  private chosen = DEFAULT_SETTINGS;
  /** Called after the settings are set, imported or read again. */
  onSettings?: () => void;

  constructor(readonly locker: Locker) {
    this.drafts = new Drafts(locker.storage);
    this.rereadSettings();
  }

  get settings(): Settings {
    return this.chosen;
  }

  set settings(settings: Settings) {
    this.chosen = settings;
    this.locker.put('settings', { settings });
    this.onSettings?.();
  }

  /** Takes up what another tab has chosen. */
  rereadSettings(): void {
    this.chosen = this.only('settings')?.settings ?? DEFAULT_SETTINGS;
    this.onSettings?.();
  }

  /** The level that a later visit opens. */
  get place(): string | undefined {
    return this.only('place')?.place;
  }

  set place(place: string) {
    this.locker.put('place', { place });
  }

  /** The best result on each level that has been won. */
  results(): Map<string, Result> {
    return bestOf(this.everyResult());
  }

  /**
   * Keeps those results that beat the best so far, and counts them. Storage has no lock, so each has a
   * key of its own, and is removed only once a better one is safe: no race of tabs can lose the best.
   */
  record(results: readonly Result[]): number {
    const old = this.everyResult();
    const best = bestOf(old);
    const better = [...bestOf(results).values()].filter((it) => beats(it, best.get(it.level)));
    const safe = bestOf(better.filter((it) => this.locker.put(resultName(it), { results: [it] })));
    this.locker.remove(old.filter(({ level }) => safe.has(level)).map(resultName));
    return better.length;
  }

  turnsOn({ level, fingerprint }: Edition): readonly Turn[] {
    const run = this.runs().find((each) => each.level === level);
    return run?.fingerprint === fingerprint ? run.turns : [];
  }

  keep(edition: Edition, turns: readonly Turn[]): void {
    if (turns.length === 0) this.locker.remove([runName(edition)]);
    else this.putRuns([{ ...edition, savedAt: Date.now(), turns: turns.slice(0, MAX_TURNS) }]);
  }

  export(): string {
    const { place, settings } = this;
    const results = [...this.results().values()];
    const drafts = this.drafts.all().map(({ savedAt, level }) => ({ savedAt, level }));
    return `${printSave({ place, settings, results, runs: this.runs(), drafts }, 2)}\n`;
  }

  /** Takes in another save, and counts the results that it improves. */
  merge({ place, settings, results, runs, drafts }: Save): number {
    const improved = this.record(results);
    const ours = new Map(this.runs().map(({ level, savedAt }) => [level, savedAt]));
    const later = runs.filter(({ level, savedAt }) => savedAt > (ours.get(level) ?? -1));
    this.putRuns(later.sort(latestFirst).slice(0, MAX_RUNS).reverse());
    this.drafts.merge(drafts);
    if (place) this.place = place;
    if (settings) this.settings = settings;
    return improved;
  }

  private putRuns(runs: readonly Run[]): void {
    for (const run of runs) this.locker.put(runName(run), { runs: [run] });
    this.locker.remove(this.runs().slice(MAX_RUNS).map(runName));
  }

  private runs(): Run[] {
    return [...this.locker.parts('run/').values()].flatMap(({ runs }) => runs).sort(latestFirst);
  }

  private everyResult(): Result[] {
    return [...this.locker.parts('result/').values()].flatMap(({ results }) => results);
  }

  private only(name: string): Save | undefined {
    return this.locker.parts(name).get(name);
  }
}

/** The medal comes first, because par can change between versions of a level. */
export function beats(result: Result, other: Result | undefined): boolean {
  if (!other) return true;
  const lead = MEDALS.indexOf(result.medal) - MEDALS.indexOf(other.medal);
  return lead === 0 ? result.used < other.used : lead > 0;
}

function bestOf(results: readonly Result[]): Map<string, Result> {
  const best = new Map<string, Result>();
  for (const result of results) {
    if (beats(result, best.get(result.level))) best.set(result.level, result);
  }
  return best;
}

function latestFirst(a: Run, b: Run): number {
  return b.savedAt - a.savedAt;
}

function resultName({ level, medal, used }: Result): string {
  return `result/${level}/${medal}-${used}`;
}

function runName({ level }: Edition): string {
  return `run/${level}`;
}
