import { MAX_RUNS, type BoardResult, type Save, type SavedLayout } from './save-format.ts';
import type { SaveStorage } from './save-storage.ts';

/** A board from a link or the editor is saved under this prefix and its fingerprint. */
export const CUSTOM_BOARD = 'custom-';

/** Identifies a board and its exact map. What was saved counts only if both still match. */
export type BoardVersion = Pick<SavedLayout, 'board' | 'fingerprint'>;

type LockdownSave = Pick<Save, 'boardResults' | 'boardLayouts' | 'dailyWins'>;

/** The player's progress in Lockdown. Like the rest of the saves, it is read afresh on every use. */
export class BoardSaves {
  constructor(private readonly store: SaveStorage) {}

  /** The best result on each board that has been won. */
  results(): Map<string, BoardResult> {
    return new Map(bestOf(this.allResults()).map((result) => [result.board, result]));
  }

  resultOn(version: BoardVersion): BoardResult | undefined {
    return bestOf(this.allResults(`${nameOf(version)}/`)).at(0);
  }

  /**
   * Keeps those results that beat the best so far, and counts them. Each has a key of its own, and is
   * removed only once a better one is safe, so no race of tabs can lose the best.
   */
  record(results: readonly BoardResult[]): number {
    const old = this.allResults();
    const best = new Set(bestOf([...old, ...results]));
    const better = results.filter((result) => best.has(result));
    const stored = better.filter((it) => this.store.put(resultName(it), { boardResults: [it] }));
    const improved = new Set(stored.map(nameOf));
    this.store.remove(old.filter((it) => improved.has(nameOf(it))).map(resultName));
    this.store.remove(oldCustom([...best], results).map(resultName));
    return better.length;
  }

  layoutOn(version: BoardVersion): SavedLayout | undefined {
    return this.layouts(nameOf(version)).at(0);
  }

  keep(layout: SavedLayout): void {
    this.store.put(layoutName(layout), { boardLayouts: [layout] });
    this.store.remove(oldCustom(this.layouts(CUSTOM_BOARD), [layout]).map(layoutName));
  }

  /** The dates whose daily board was won on the day itself. */
  dailyWins(): Set<string> {
    return new Set([...this.store.entries('daily-win/').values()].flatMap((it) => it.dailyWins));
  }

  addDailyWin(date: string): void {
    this.store.put(`daily-win/${date}`, { dailyWins: [date] });
  }

  export(): LockdownSave {
    return {
      boardResults: bestOf(this.allResults()),
      boardLayouts: this.layouts(),
      dailyWins: [...this.dailyWins()],
    };
  }

  /** Takes the better result and the later layout of each board, and counts what it took. */
  merge(save: LockdownSave): { results: number; layouts: number } {
    const ours = new Map(this.layouts().map((layout) => [nameOf(layout), layout]));
    const taken = new Set<string>();
    for (const theirs of save.boardLayouts) {
      const old = ours.get(nameOf(theirs));
      const later = old && old.savedAt >= theirs.savedAt ? old : theirs;
      // A hint that was taken in either browser has been seen.
      ours.set(nameOf(theirs), { ...later, hinted: theirs.hinted || Boolean(old?.hinted) });
      if (later === theirs) taken.add(nameOf(theirs));
    }
    for (const layout of ours.values())
      this.store.put(layoutName(layout), { boardLayouts: [layout] });
    for (const date of save.dailyWins) this.addDailyWin(date);
    return { results: this.record(save.boardResults), layouts: taken.size };
  }

  private layouts(namePrefix = ''): SavedLayout[] {
    const entries = this.store.entries(`board-layout/${namePrefix}`);
    return [...entries.values()].flatMap(({ boardLayouts }) => boardLayouts);
  }

  private allResults(namePrefix = ''): BoardResult[] {
    const entries = this.store.entries(`board-result/${namePrefix}`);
    return [...entries.values()].flatMap(({ boardResults }) => boardResults);
  }
}

/** Of two equal leads, one that took no hint is the better. */
export function beatsOnBoard(result: BoardResult, other: BoardResult | undefined): boolean {
  if (!other) return true;
  return result.lead === other.lead ? other.hinted && !result.hinted : result.lead > other.lead;
}

/** One result for each version of each board. Of two that are as good, the first is kept. */
function bestOf(results: readonly BoardResult[]): BoardResult[] {
  const best = new Map<string, BoardResult>();
  for (const result of results) {
    if (beatsOnBoard(result, best.get(nameOf(result)))) best.set(nameOf(result), result);
  }
  return [...best.values()];
}

/**
 * There is no end of custom boards, so only the latest are kept. What has just been saved stays even if
 * the clock has been set back.
 */
function oldCustom<Entry extends SavedLayout>(all: Entry[], justSaved: readonly Entry[]): Entry[] {
  const spared = new Set(justSaved.map(nameOf));
  return all
    .filter(({ board }) => board.startsWith(CUSTOM_BOARD))
    .sort((a, b) => b.savedAt - a.savedAt)
    .slice(MAX_RUNS)
    .filter((entry) => !spared.has(nameOf(entry)));
}

function nameOf({ board, fingerprint }: BoardVersion): string {
  return `${board}/${fingerprint}`;
}

function layoutName(layout: SavedLayout): string {
  return `board-layout/${nameOf(layout)}`;
}

function resultName(result: BoardResult): string {
  return `board-result/${nameOf(result)}/${result.lead}${result.hinted ? '-hinted' : ''}`;
}
