import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CAMPAIGN, CHAPTERS, SANDBOX } from '../../../src/station/campaign.ts';
import { candidateLevel } from '../../../src/station/generate/puzzle/candidate-level.ts';
import { Random } from '../../../src/station/random.ts';
import { DIFFICULTY_SETTINGS } from '../../../src/station/generate/puzzle/difficulty-settings.ts';
import { printLevel, type Level } from '../../../src/station/level-format.ts';
import { parseLevel } from '../../../src/station/station.ts';
import { ROOM_KINDS, type Room, type RoomKind } from '../../../src/station/room.ts';
import { generateRoamStation } from '../../../src/station/generate/roam/generate-station.ts';
import { Station } from '../../../src/station/station.ts';
import { themeFor, THEMES } from '../../../src/station/theme.ts';
import { rgbOf } from '../../../src/view/art/bitmap.ts';
import { ROOM_STYLES } from '../../../src/view/art/ground/room-styles.ts';
import { THEME_COLOURS } from '../../../src/view/art/ground/theme-colours.ts';
import { PALETTE, TERRAIN_COLOUR } from '../../../src/view/art/palette.ts';

const load = (id: string): Level => parseLevel(readFileSync(`public/levels/${id}.json`, 'utf8'));

const themed = (theme?: string): Level =>
  parseLevel(JSON.stringify({ version: 1, id: 'a', name: 'A', theme, decks: [{ map: ['@'] }] }));

describe('themes', () => {
  test('each chapter has one of its own, and the last level comes home', () => {
    const themes = CHAPTERS.map(({ levels }) => [
      ...new Set(levels.map(({ id }) => load(id).theme)),
    ]);
    expect(themes).toEqual([['home'], ['giant'], ['eclipse', 'home']]);
  });

  test('a level may name one in any case, and keeps it in its file', () => {
    expect(new Station(themed()).theme).toBe('home');
    expect(new Station(parseLevel(printLevel(themed(' Giant ')))).theme).toBe('giant');
    expect(() => themed('mars')).toThrow(
      'theme: write one of "home", "giant", "eclipse", not the text "mars"',
    );
  });

  test('seeds share them out evenly', () => {
    const drawn = Array.from({ length: 900 }, (_, seed) => themeFor(`easy-${seed}`));
    for (const theme of THEMES)
      expect(drawn.filter((each) => each === theme).length).toBeGreaterThan(250);
  });

  test.each(THEMES)('%s has no paint near a colour that means something', (theme) => {
    const paints = [TERRAIN_COLOUR.plating, ...Object.values(THEME_COLOURS[theme]).flat()];
    for (const paint of paints.map(rgbOf)) {
      for (const meaning of Object.values(PALETTE).map(rgbOf))
        expect(Math.hypot(...paint.map((value, i) => value - meaning[i]))).toBeGreaterThan(70);
    }
  });
});

/** The room names that suit each kind's furnishings. */
const FITS: Record<RoomKind, RegExp> = {
  cryo: /cryo|berth|^ward|sleep|thaw|quarantine|cold store|night bunks/i,
  garden: /garden|fern|green|seed|nursery|herbs|hydroponics|concourse|commons|night room/i,
  orchard: /orchard|arboretum/i,
  algae: /algae|filter/i,
  reactor: /reactor|core|coil/i,
  pumps: /pump|valves|heat plant/i,
  turbines: /turbine|engine|blower|fan house/i,
  batteries: /batter|magnet/i,
  tanks: /tank|coolant|air plant/i,
  cargo: /cargo|hold|store|ore bay|freight|depot|vault|warehouse|sorting|landing|breach/i,
  pantry: /pantry|larder|stores|dry goods|granary/i,
  lab: /lab|clean room|test bay/i,
  clinic: /clinic|infirmary|sick ?bay|dispensary/i,
  workshop: /shop|spares/i,
  bridge: /bridge|control|chart|plotting|watch|rotunda|undercroft|keel/i,
  radio: /radio|signal|dispatch/i,
  observatory: /observatory/i,
  quarters: /quarters|bunks|cabin|berths|dormitory/i,
  library: /library|archive/i,
  mess: /mess|canteen|wardroom|day room|lobby/i,
  galley: /galley|kitchen|scullery/i,
  laundry: /laundry/i,
  dock: /pod bay|dock/i,
  hangar: /hangar|tug/i,
  airlock: /lock|suit/i,
};

const roomsOf = ({ decks }: Level): Room[] => decks.flatMap(({ rooms }) => rooms);

const ROOMS: Record<string, () => readonly Room[]> = {
  'the campaign': () => [...CAMPAIGN, SANDBOX].flatMap(({ id }) => roomsOf(load(id))),
  signals: () =>
    Array.from({ length: 40 }, (_, seed) =>
      candidateLevel(DIFFICULTY_SETTINGS.easy[0], new Random(`${seed}`)),
    ).flatMap(roomsOf),
  'Free roam': () => generateRoamStation('props', 256, () => {}).rooms,
};

describe('room styles', () => {
  test.each(Object.keys(ROOMS))(
    'agree with the names of the rooms in %s',
    (mode) => {
      const rooms = ROOMS[mode]();
      expect(rooms.filter(({ name, kind }) => !FITS[kind].test(name))).toEqual([]);
      expect(new Set(rooms.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(20);
    },
    30_000,
  );

  test('no two kinds of room have the same machines', () => {
    expect(new Set(ROOM_KINDS.map((kind) => ROOM_STYLES[kind].machines)).size).toBe(
      ROOM_KINDS.length,
    );
  });
});
