import { MEDALS } from '../../sim/medal.ts';
import type { Turn } from '../../sim/puzzle/simulation.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings.ts';
import { BoardSaves } from './board-saves.ts';
import { Drafts } from './drafts.ts';
import {
  MAX_RUNS,
  MAX_TURNS,
  printSave,
  type LevelResult,
  type SavedRun,
  type Save,
} from './save-format.ts';
import type { SaveStorage } from './save-storage.ts';

const MOVES_WORTH_KEEPING = 3;

/** Identifies a level and its exact layout. Saved moves are replayed only if both still match. */
type LevelVersion = Pick<SavedRun, 'level' | 'fingerprint'>;

/** A level's unfinished run, or the one that its last Restart set aside. */
export type RunSlot = 'run' | 'restarted';

/** Custom levels have slots of their own, so that trying many never pushes out a run of the campaign. */
type StoredSlot = RunSlot | `custom-${RunSlot}`;

/** What an import changed. */
export interface Merged {
  readonly results: number;
  /** The levels whose runs were taken. */
  readonly runs: readonly string[];
  /** How many runs were left, because this browser has later ones. */
  readonly olderRuns: number;
  /** How many Lockdown boards had their pieces taken. */
  readonly layouts: number;
  readonly drafts: number;
}

/** The player's progress. It is read afresh on every use, so what another tab has won shows at once. */
export class Saves {
  readonly drafts: Drafts;
  readonly boards: BoardSaves;
  /** Cached, because the game reads the settings on every frame. */
  private cachedSettings = DEFAULT_SETTINGS;
  /** Called after the settings are set, imported or read again. */
  onSettings?: () => void;

  constructor(readonly store: SaveStorage) {
    this.drafts = new Drafts(store.storage);
    this.boards = new BoardSaves(store);
    this.rereadSettings();
  }

  get settings(): Settings {
    return this.cachedSettings;
  }

  set settings(settings: Settings) {
    this.cachedSettings = settings;
    this.store.put('settings', { settings });
    this.onSettings?.();
  }

  /** Takes up what another tab has chosen. */
  rereadSettings(): void {
    this.cachedSettings = this.entryNamed('settings')?.settings ?? DEFAULT_SETTINGS;
    this.onSettings?.();
  }

  /** The level that a later visit opens. */
  get place(): string | undefined {
    return this.entryNamed('place')?.place;
  }

  set place(place: string) {
    this.store.put('place', { place });
  }

  /** The best result on each level that has been won. */
  results(): Map<string, LevelResult> {
    return bestOf(this.allResults());
  }

  /**
   * Keeps those results that beat the best so far, and counts them. Storage has no lock, so each has a
   * key of its own, and is removed only once a better one is safe: no race of tabs can lose the best.
   */
  record(results: readonly LevelResult[]): number {
    const old = this.allResults();
    const best = bestOf(old);
    const better = [...bestOf(results).values()].filter((it) => beats(it, best.get(it.level)));
    const stored = bestOf(better.filter((it) => this.store.put(resultName(it), { results: [it] })));
    this.store.remove(old.filter(({ level }) => stored.has(level)).map(resultName));
    return better.length;
  }

  turnsOn({ level, fingerprint }: LevelVersion, slot: StoredSlot = 'run'): readonly Turn[] {
    const run = this.runs(slot).find((each) => each.level === level);
    return run?.fingerprint === fingerprint ? run.turns : [];
  }

  keep(version: LevelVersion, turns: readonly Turn[], slot: StoredSlot = 'run'): void {
    if (turns.length === 0) return this.store.remove([runName(slot, version)]);
    const run = { ...version, savedAt: Date.now(), turns: turns.slice(0, MAX_TURNS) };
    this.store.put(runName(slot, run), { runs: [run] });
    // If the clock has been set back, this run looks the oldest, so it is left out of the pruning
    // by name.
    const others = this.runs(slot).filter(({ level }) => level !== run.level);
    this.drop(slot, others.slice(MAX_RUNS - 1));
  }

  export(): string {
    const { place, settings } = this;
    const results = [...this.results().values()];
    const drafts = this.drafts.all().map(({ savedAt, level }) => ({ savedAt, level }));
    const runs = this.runs('run');
    return `${printSave({ place, settings, results, runs, drafts, ...this.boards.export() }, 2)}\n`;
  }

  /**
   * Merges an imported save into this one, keeping the better result and the later run of each
   * level.
   */
  merge(save: Save): Merged {
    const { place, settings, results, runs, drafts } = save;
    const boards = this.boards.merge(save);
    const ours = new Map(this.runs('run').map(({ level, savedAt }) => [level, savedAt]));
    const lead = ({ level, savedAt }: SavedRun): number => savedAt - (ours.get(level) ?? -1);
    const later = runs
      .filter((run) => lead(run) > 0)
      .sort(latestFirst)
      .slice(0, MAX_RUNS);
    const merged = {
      results: this.record(results) + boards.results,
      layouts: boards.layouts,
      runs: [...new Set(later.map(({ level }) => level))],
      olderRuns: runs.filter((run) => lead(run) < 0).length,
      drafts: this.drafts.merge(drafts),
    };
    for (const run of later.toReversed()) this.store.put(runName('run', run), { runs: [run] });
    this.drop('run', this.runs('run').slice(MAX_RUNS));
    if (place) this.place = place;
    if (settings) this.settings = settings;
    return merged;
  }

  /** Whether there is anything here that a player would miss. */
  get hasProgress(): boolean {
    const isLong = ({ turns }: SavedRun): boolean => turns.length >= MOVES_WORTH_KEEPING;
    return (
      this.allResults().length > 0 ||
      this.boards.results().size > 0 ||
      this.runs('run').some(isLong) ||
      this.drafts.all().length > 0
    );
  }

  private drop(slot: StoredSlot, runs: readonly SavedRun[]): void {
    this.store.remove(runs.map((run) => runName(slot, run)));
  }

  private runs(slot: StoredSlot): SavedRun[] {
    const entries = this.store.entries(`${slot}/`);
    return [...entries.values()].flatMap(({ runs }) => runs).sort(latestFirst);
  }

  private allResults(): LevelResult[] {
    return [...this.store.entries('result/').values()].flatMap(({ results }) => results);
  }

  private entryNamed(name: string): Save | undefined {
    return this.store.entries(name).get(name);
  }
}

/** The medal comes first, because par can change between versions of a level. */
export function beats(result: LevelResult, other: LevelResult | undefined): boolean {
  if (!other) return true;
  const lead = MEDALS.indexOf(result.medal) - MEDALS.indexOf(other.medal);
  return lead === 0 ? result.used < other.used : lead > 0;
}

function bestOf(results: readonly LevelResult[]): Map<string, LevelResult> {
  const best = new Map<string, LevelResult>();
  for (const result of results) {
    if (beats(result, best.get(result.level))) best.set(result.level, result);
  }
  return best;
}

function latestFirst(a: SavedRun, b: SavedRun): number {
  return b.savedAt - a.savedAt;
}

function resultName({ level, medal, used }: LevelResult): string {
  return `result/${level}/${medal}-${used}`;
}

function runName(slot: StoredSlot, { level }: LevelVersion): string {
  return `${slot}/${level}`;
}
