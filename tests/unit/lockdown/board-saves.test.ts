import { expect, test } from 'vitest';
import { MAX_RUNS, parseSave } from '../../../src/ui/saves/save-format.ts';
import { SaveStorage } from '../../../src/ui/saves/save-storage.ts';
import { Saves } from '../../../src/ui/saves/saves.ts';
import { storageOf } from '../../support/storage.ts';

const savesOn = (entries = {}) => new Saves(new SaveStorage(storageOf(entries)));

const TOLL = { board: 'toll', fingerprint: 'abc' };

const layoutAt = (savedAt: number, cell: number, hinted = false) => ({
  ...TOLL,
  savedAt,
  layout: [{ kind: 'plate' as const, cell }],
  hinted,
});

const resultOf = (lead: number, hinted = false) => ({ ...layoutAt(1, lead, hinted), lead });

test('the best lead of two tabs is kept, and of equal leads the one without a hint', () => {
  const entries = {};
  const [one, other] = [savesOn(entries).boards, savesOn(entries).boards];
  one.record([resultOf(50, true)]);
  other.record([resultOf(30)]);
  expect(other.resultOn(TOLL)).toMatchObject({ lead: 50, hinted: true });
  other.record([resultOf(50)]);
  expect(one.resultOn(TOLL)).toMatchObject({ lead: 50, hinted: false });
  expect(Object.keys(entries)).toHaveLength(1);
});

test('nothing saved on a board counts once its map has changed', () => {
  const { boards } = savesOn();
  boards.record([resultOf(50)]);
  boards.keep(layoutAt(1, 14));
  const changed = { ...TOLL, fingerprint: 'def' };
  expect([boards.resultOn(changed), boards.layoutOn(changed)]).toEqual([undefined, undefined]);
});

test('an import takes the better result, the later layout, any hint and every daily win', () => {
  const [home, away] = [savesOn(), savesOn()];
  home.boards.record([resultOf(50)]);
  home.boards.keep(layoutAt(1, 14, true));
  home.boards.addDailyWin('2026-12-27');
  away.boards.record([resultOf(30)]);
  away.boards.keep(layoutAt(2, 15));
  away.boards.addDailyWin('2026-12-28');
  away.merge(parseSave(home.export()));
  expect(away.boards.resultOn(TOLL)?.lead).toBe(50);
  expect(away.boards.layoutOn(TOLL)).toEqual(layoutAt(2, 15, true));
  expect(away.boards.dailyWins()).toEqual(new Set(['2026-12-27', '2026-12-28']));
});

test('only the latest custom boards are kept, and they push out no listed one', () => {
  const { boards } = savesOn();
  boards.keep(layoutAt(0, 14));
  for (let i = 1; i <= MAX_RUNS + 5; i++) boards.keep({ ...layoutAt(i, 14), board: `custom-${i}` });
  expect(boards.export().boardLayouts).toHaveLength(MAX_RUNS + 1);
  expect(boards.layoutOn(TOLL)).toBeDefined();
  expect(boards.layoutOn({ ...TOLL, board: 'custom-5' })).toBeUndefined();
});

test('a save says version 2 only once it holds something of Lockdown', () => {
  const saves = savesOn();
  expect(JSON.parse(saves.export()).version).toBe(1);
  saves.boards.keep(layoutAt(0, 14));
  expect(JSON.parse(saves.export()).version).toBe(2);
});
