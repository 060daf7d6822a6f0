import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { MEDALS } from '../../../src/sim/medal.ts';
import { parseLevel } from '../../../src/station/station.ts';
import { findLevel } from '../../../src/ui/menus/level-list.ts';
import { fingerprintOf } from '../../../src/ui/saves/level-fingerprint.ts';
import {
  MAX_RUNS,
  MAX_TURNS,
  parseSave,
  printSave,
  readSaveFile,
  type LevelResult,
} from '../../../src/ui/saves/save-format.ts';
import { SaveStorage } from '../../../src/ui/saves/save-storage.ts';
import { beats, Saves } from '../../../src/ui/saves/saves.ts';
import { DEFAULT_SETTINGS } from '../../../src/ui/settings.ts';

const FIXTURE = readFileSync(new URL('../../fixtures/save-v1.json', import.meta.url), 'utf8');
const GOLD: LevelResult = { level: 'thaw', medal: 'gold', used: 100 };
const SILVER: LevelResult = { level: 'thaw', medal: 'silver', used: 110 };
const THAW = { level: 'thaw', fingerprint: 'aaaa' };

type Items = Record<string, string>;

/** Like the browser's, its entries are its own properties. `beforeWrite` may throw, or play another tab. */
function storageOn(items: Items, beforeWrite = () => {}): Storage {
  return Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => (beforeWrite(), (items[key] = text)),
    removeItem: (key: string) => delete items[key],
  });
}

const tabOn = (storage: Storage) => new Saves(new SaveStorage(() => storage));

function refuse(): never {
  throw new DOMException('No room', 'QuotaExceededError');
}

describe('storage', () => {
  test('everything survives a reload, and other programs’ keys are left alone', () => {
    const storage = storageOn({ other: '{' });
    const saves = tabOn(storage);
    saves.record([GOLD]);
    saves.keep(THAW, [{ move: 3 }, { move: 9, stop: 20 }]);
    saves.place = 'moth';
    saves.settings = { ...DEFAULT_SETTINGS, pace: 'instant' };
    const later = tabOn(storage);
    expect(later.results().get('thaw')).toEqual(GOLD);
    expect(later.turnsOn(THAW)).toEqual([{ move: 3 }, { move: 9, stop: 20 }]);
    expect([later.place, later.settings.pace]).toEqual(['moth', 'instant']);
    expect(later.store.keptAside()).toEqual([]);
  });

  test('only the better result is kept, and the medal counts before the air', () => {
    const storage = storageOn({});
    const saves = tabOn(storage);
    const counts = [SILVER, GOLD, GOLD, { ...SILVER, used: 90 }].map((it) => saves.record([it]));
    expect(counts).toEqual([1, 1, 0, 0]);
    expect(Object.keys(storage)).toEqual(['lost-astronaut/result/thaw/gold-100']);
  });

  test('a tab that writes between another’s read and its write loses nothing', () => {
    const result = fc.record({
      level: fc.constantFrom('thaw', 'moth'),
      medal: fc.constantFrom(...MEDALS),
      used: fc.nat(3),
    });
    fc.assert(
      fc.property(fc.array(fc.tuple(result, result)), (pairs) => {
        const rivals: LevelResult[] = [];
        const storage = storageOn(
          {},
          () => rivals.length && tabOn(storage).record(rivals.splice(0)),
        );
        for (const [ours, theirs] of pairs) {
          rivals.push(theirs);
          tabOn(storage).record([ours]);
          tabOn(storage).record(rivals.splice(0));
        }
        const best = tabOn(storage).results();
        for (const each of pairs.flat()) expect(beats(each, best.get(each.level))).toBe(false);
      }),
      { seed: 1 },
    );
  });

  test('blocked storage keeps progress for the life of the page', () => {
    const saves = new Saves(new SaveStorage(refuse));
    saves.record([SILVER]);
    saves.record([GOLD]);
    saves.keep(THAW, [{ move: 1 }]);
    expect(saves.store.hasRefused).toBe(true);
    expect(saves.turnsOn(THAW)).toHaveLength(1);
    expect(parseSave(saves.export()).results).toEqual([GOLD]);
  });

  test('full storage is reported once, and keeps the medal that it has', () => {
    const items = {};
    tabOn(storageOn(items)).record([SILVER]);
    const saves = tabOn(storageOn(items, refuse));
    saves.store.onRefusal = vi.fn();
    saves.record([GOLD]);
    saves.place = 'moth';
    expect(saves.store.onRefusal).toHaveBeenCalledOnce();
    expect(saves.results().get('thaw')).toEqual(GOLD);
    expect(tabOn(storageOn(items)).results().get('thaw')).toEqual(SILVER);
  });

  describe.each([
    ['damaged', '{"format":"lost-astro'],
    ['empty', ''],
    ['newer', '{"format":"lost-astronaut-save","version":2,"warp":9}'],
  ])('%s entries', (_, text) => {
    const names = ['place', 'result/thaw/gold-100', 'run/thaw', 'settings'];
    const entries = names.map((name) => [`lost-astronaut/${name}`, text]);

    test.each([false, true])('are never overwritten (storage full: %s)', (isFull) => {
      const storage = storageOn(Object.fromEntries(entries), isFull ? refuse : undefined);
      const saves = tabOn(storage);
      saves.merge(parseSave(FIXTURE));
      saves.record([GOLD]);
      saves.record([{ ...GOLD, used: 99 }]);
      saves.keep(THAW, [{ move: 1 }]);
      saves.keep(THAW, []);
      expect(tabOn(storage).store.keptAside()).toEqual(entries);
      const reader = isFull ? saves : tabOn(storage);
      expect([reader.place, reader.settings.pace]).toEqual(['one-light', 'brisk']);
      expect(reader.results().get('thaw')?.used).toBe(99);
    });
  });
});

describe('unfinished levels', () => {
  test('moves belong to one level, as its file was', () => {
    const [before, after] = ['#@..#', '#@.=#'].map((row) =>
      fingerprintOf(
        parseLevel(
          JSON.stringify({ version: 1, id: 'thaw', name: 'Thaw', decks: [{ map: [row] }] }),
        ),
      ),
    );
    const saves = tabOn(storageOn({}));
    saves.keep({ level: 'thaw', fingerprint: before }, [{ move: 2 }]);
    expect(saves.turnsOn({ level: 'thaw', fingerprint: before })).toHaveLength(1);
    expect(saves.turnsOn({ level: 'thaw', fingerprint: after })).toEqual([]);
    expect(saves.turnsOn({ level: 'moth', fingerprint: before })).toEqual([]);
  });

  test('only the first moves of the latest levels are kept', () => {
    vi.useFakeTimers();
    const saves = tabOn(storageOn({}));
    const versions = Array.from({ length: MAX_RUNS + 1 }, (_, i) => ({
      ...THAW,
      level: `easy-${i}`,
    }));
    for (const version of versions) {
      vi.advanceTimersByTime(1);
      saves.keep(
        version,
        Array(version === versions[1] ? MAX_TURNS + 5 : 1).fill({ move: 'wait' }),
      );
    }
    vi.useRealTimers();
    expect(versions.slice(0, 3).map((it) => saves.turnsOn(it).length)).toEqual([0, MAX_TURNS, 1]);
  });
});

describe('files', () => {
  test('version 1 opens whole, and is exported as it came', () => {
    const storage = storageOn({});
    const merged = tabOn(storage).merge(parseSave(FIXTURE));
    expect(merged).toEqual({
      results: 5,
      layouts: 0,
      runs: ['one-light'],
      olderRuns: 0,
      drafts: 1,
    });
    expect(JSON.parse(tabOn(storage).export())).toMatchObject(JSON.parse(FIXTURE));
  });

  test('a setting that is left out takes its default', () => {
    const { settings } = parseSave('{"format":"lost-astronaut-save","version":1,"settings":{}}');
    expect(settings).toEqual(DEFAULT_SETTINGS);
  });

  test('an import never loses a better result or later moves', () => {
    const saves = tabOn(storageOn({}));
    const version = { level: 'one-light', fingerprint: '9f3c01ab' };
    saves.record([GOLD, { level: 'long-way-round', medal: 'bronze', used: 400 }]);
    saves.merge(
      parseSave(printSave({ runs: [{ ...version, savedAt: 2e12, turns: [{ move: 7 }] }] })),
    );
    expect(saves.merge(parseSave(FIXTURE))).toMatchObject({ results: 4, runs: [], olderRuns: 1 });
    expect(saves.results().get('thaw')).toEqual(GOLD);
    expect(saves.results().get('long-way-round')?.medal).toBe('silver');
    expect(saves.turnsOn(version)).toEqual([{ move: 7 }]);
  });

  test('a byte-order mark, CRLF and blank lines do not matter', async () => {
    const file = new Blob([`\uFEFF\r\n${FIXTURE.replaceAll('\n', '\r\n\r\n')}`]);
    expect(await readSaveFile(file)).toEqual(parseSave(FIXTURE));
  });

  test.each([
    [' \n', /empty/],
    [FIXTURE.slice(0, 90), /JSON/],
    ['{"version":1,"id":"moth"}', /not a Lost Astronaut save/],
    ['null', /not a Lost Astronaut save/],
    [FIXTURE.replace('"version": 1', '"warp": 9, "version": 3'), /newer game/],
    [FIXTURE.replace('"gold"', '"tin"'), /results\.4\.medal: .*"tin"/],
    [FIXTURE.replace('"music": 40', '"music": 101'), /settings\.music/],
    [FIXTURE.replace('184', '-1'), /results\.4\.used/],
    [FIXTURE.replace('"thaw"', '"<b>"'), /results\.4\.level/],
  ])('a bad file names its error: %#', (text, message) => {
    expect(() => parseSave(text)).toThrow(message);
  });

  test('an oversized file is refused unread', async () => {
    const file = Object.assign(new Blob([new Uint8Array(17e6)]), { text: refuse });
    await expect(readSaveFile(file)).rejects.toThrow(/too large/);
  });
});

test.each([
  [' MOTH ', 'moth'],
  ['03', 'speed-bump'],
  ['32', 'last-one-out'],
  ['The Long Way Round', 'long-way-round'],
  ['long way round', 'long-way-round'],
  ['Sandbox', 'halcyon'],
  ['Hard My Seed 7', 'hard-myseed7'],
  ['easy-20260314', 'easy-20260314'],
  ['DAILY 2026-03-14', 'daily-2026-03-14'],
  ['daily', `daily-${new Date().toISOString().slice(0, 10)}`],
  ...['', '0', '33', '-1', 'daily-2026-02-30', 'easy', '../moth'].map((typed) => [
    typed,
    undefined,
  ]),
])('the address “%s” opens %s', (typed, id) => {
  expect(findLevel(typed!)?.id).toBe(id);
});
