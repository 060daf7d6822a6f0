// What players have kept or shared must open whole in every later game. See docs/formats.md.
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { readLevel } from '../../src/app/editor/read-level-file.ts';
import { replay } from '../../src/navigation/failures/replay.ts';
import { parseReport, writeReport } from '../../src/navigation/failures/failure-report.ts';
import { METHODS } from '../../src/tools/lab/search/methods.ts';
import { parseShared, TABS } from '../../src/tools/lab/lab-setup.ts';
import { CAMPAIGN } from '../../src/station/campaign.ts';
import { FIXTURE_SYMBOLS } from '../../src/station/fixture.ts';
import { type Level } from '../../src/station/level-format.ts';
import { parseLevel } from '../../src/station/station.ts';
import { ROOM_KINDS } from '../../src/station/room.ts';
import { generateRoamStation } from '../../src/station/generate/roam/generate-station.ts';
import { TERRAIN, TERRAINS } from '../../src/station/terrain.ts';
import { THEMES } from '../../src/station/theme.ts';
import { Drafts } from '../../src/ui/saves/drafts.ts';
import { fingerprintOf } from '../../src/ui/saves/level-fingerprint.ts';
import { parseSave } from '../../src/ui/saves/save-format.ts';
import { SaveStorage } from '../../src/ui/saves/save-storage.ts';
import { Saves } from '../../src/ui/saves/saves.ts';
import { unpack } from '../../src/ui/share-link.ts';
import { fixture } from '../support/fixtures.ts';
import { levelOf } from '../support/levels.ts';
import { storageOf } from '../support/storage.ts';

const json = (name: string) => JSON.parse(fixture(name));
const savesOn = (entries = {}) => new Saves(new SaveStorage(storageOf(entries)));

function linked(name: string, key: string) {
  return unpack(new URLSearchParams(new URL(fixture(name)).hash.slice(1)).get(key)!);
}

const READERS: [file: string, name: string, read: (text: string) => unknown][] = [
  ['level-v1.json', 'level', parseLevel],
  ['level-v2.json', 'level', parseLevel],
  ['save-v1.json', 'save', parseSave],
  ['save-v2.json', 'save', parseSave],
  ['lab-setup-v1.json', 'lab set-up', (text) => parseShared(text, 1000)],
  ['lab-setup-v2.json', 'lab set-up', (text) => parseShared(text, 1000)],
  [
    'failure-report-v1-decks.json',
    'failure report',
    (text) => JSON.parse(writeReport(parseReport(text))),
  ],
];

describe.each(READERS)('%s', (file, name, read) => {
  const spoilt = (fields: object) => () =>
    read(JSON.stringify({ warp: 9, ...json(file), ...fields }));

  test('opens whole, as any editor saves it', () => {
    expect(read(fixture(file))).toMatchObject(json(file));
    expect(read(`\uFEFF\r\n${fixture(file).replaceAll('\n', '\r\n')}`)).toMatchObject(json(file));
  });

  test('is refused with the real cause if it is newer, of another format, or has a stray field', () => {
    const [known, next] = name === 'failure report' ? ['1', 2] : ['1 or 2', 3];
    expect(spoilt({ version: next })).toThrow(
      `newer game; this one reads ${name} version ${known}, not ${next}`,
    );
    expect(spoilt({ version: '1' })).toThrow(`this game reads ${name} version ${known}, not "1"`);
    expect(spoilt({ version: undefined })).toThrow('version: this field is missing');
    expect(spoilt({ format: 'other', version: 2 })).toThrow(`not a Lost Astronaut ${name}`);
    expect(spoilt({})).toThrow(`warp: a ${name} has no such field`);
  });
});

test('a failure report runs again to the same end', () => {
  const { status, cells } = replay(parseReport(fixture('failure-report-v1-decks.json')));
  expect([status, [...cells]]).toEqual(['partial', [0, 1, 5]]);
});

test('links open whole', async () => {
  const level = readLevel(await linked('level-link-v1.txt', 'level'));
  expect(level).toMatchObject(json('level-v1.json'));
  const setup = parseShared(await linked('lab-link-v1.txt', 'lab'), 1000);
  expect(setup).toEqual(json('lab-setup-v1.json'));
  const newer = parseShared(await linked('lab-link-v2.txt', 'lab'), 1000);
  expect(newer).toEqual(json('lab-setup-v2.json'));
});

test('every entry in storage opens whole, under its key', () => {
  const saves = savesOn(json('storage-v1.json'));
  expect(JSON.parse(saves.export())).toMatchObject(json('save-v1.json'));
  const { savedAt, level } = json('draft-v1.json');
  const drafts = new Drafts(storageOf({ 'lost-astronaut-draft/a': fixture('draft-v1.json') }));
  expect(drafts.all()).toMatchObject([{ key: 'a', savedAt, level }]);
});

test('a save and a draft of version 2 go through storage whole', () => {
  const saves = savesOn();
  saves.merge(parseSave(fixture('save-v2.json')));
  expect(JSON.parse(saves.export())).toMatchObject(json('save-v2.json'));
  const { savedAt, level } = json('draft-v2.json');
  const drafts = new Drafts(storageOf({ 'lost-astronaut-draft/a': fixture('draft-v2.json') }));
  expect(drafts.all()).toMatchObject([{ key: 'a', savedAt, level }]);
});

test('drafts move with an export, replace none that are there, and are not doubled', () => {
  const [home, away] = [savesOn(), savesOn()];
  home.drafts.keep(levelOf(['@.P']));
  away.drafts.keep(levelOf(['@=P']));
  for (const text of [home.export(), home.export()]) away.merge(parseSave(text));
  const rows = away.drafts.all().map(({ level }) => level.decks[0].map[0]);
  expect(rows.sort()).toEqual(['@.P', '@=P']);
});

test('the names that files and addresses hold are all still known', () => {
  const { terrains, ...lists } = json('names-v1.json');
  const symbols = TERRAINS.map((terrain) => TERRAIN[terrain].symbol).join('');
  expect(symbols.slice(0, terrains.length)).toBe(terrains);
  const known = {
    fixtures: Object.keys(FIXTURE_SYMBOLS),
    rooms: ROOM_KINDS,
    themes: THEMES,
    levels: CAMPAIGN.map(({ id }) => id),
    tabs: TABS,
    methods: METHODS,
  };
  for (const [list, names] of Object.entries(known)) {
    expect(names).toEqual(expect.arrayContaining(lists[list]));
  }
});

test('a saved run outlasts new words and looks, but no change to how the level plays', () => {
  const level = parseLevel(fixture('level-v1.json'));
  const after = (change: (copy: Level) => unknown) => {
    const copy = structuredClone(level);
    change(copy);
    return fingerprintOf(copy);
  };
  expect(fingerprintOf(level)).toBe('0cfc9af9');
  expect(after((it) => Object.assign(it, { tip: '', theme: 'home', par: 1 }))).toBe('0cfc9af9');
  const changed = [
    after((it) => it.air!++),
    after((it) => it.canisterAir++),
    after((it) => it.period++),
    after((it) => it.decks[1].map.reverse()),
    after((it) => it.decks[1].rooms[0].width++),
    after((it) => (it.decks[1].rooms[0].dark = false)),
    after((it) => (it.decks[1].debris[0].offset = 0)),
  ];
  expect(changed).not.toContain('0cfc9af9');
});

test.each([
  ['orion', 32, 'eda531f3c054'],
  ['orion', 128, '19fd1581f97a'],
  ['7', 200, '6a493f5ade80'],
  ['🚀', 64, '54e169b8357c'],
  ['🚁', 64, 'a65eb0f491d1'],
])('?roam=%s&size=%i is the station that it has always been', (seed, size, digest) => {
  const { terrain, bulkheads, shafts, pods, start, wrecks, leaks } = generateRoamStation(
    seed,
    size,
    () => {},
  );
  const hash = createHash('sha256')
    .update(terrain)
    .update(JSON.stringify([bulkheads, shafts, pods, start, wrecks, leaks]));
  expect(hash.digest('hex').slice(0, 12)).toBe(digest);
});
