import { describe, expect, test } from 'vitest';
import { parseReport } from '../../../src/navigation/failures/failure-report.ts';
import { parseShared } from '../../../src/tools/lab/lab-setup.ts';
import { parseUnchecked } from '../../../src/station/level-format.ts';
import { parseLevel } from '../../../src/station/station.ts';
import { levelOfMovingAiMap } from '../../../src/station/map-level.ts';
import { parseSave } from '../../../src/ui/saves/save-format.ts';
import { fixture } from '../../support/fixtures.ts';
import { levelText, room } from '../../support/levels.ts';

const READERS: [name: string, file: string, read: (text: string) => unknown][] = [
  ['level', 'level-v1.json', parseUnchecked],
  ['save', 'save-v1.json', parseSave],
  ['lab set-up', 'lab-setup-v2.json', (text) => parseShared(text, 1000)],
  ['failure report', 'failure-report-v1-decks.json', parseReport],
];

const WRONG = [undefined, null, true, -1, 1.5, 1e30, 'x', 'x'.repeat(3000), [], [[]], {}, { a: 1 }];

function refusal(read: (text: string) => unknown, text: string) {
  try {
    read(text);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Every place in a file, though only the first two items of a list. */
function placesIn(json: unknown, path: string[] = []): string[][] {
  if (typeof json !== 'object' || json === null) return [];
  return Object.entries(json)
    .slice(0, Array.isArray(json) ? 2 : undefined)
    .flatMap(([key, value]) => [[...path, key], ...placesIn(value, [...path, key])]);
}

describe.each(READERS)('a %s', (name, file, read) => {
  test('with any one value wrong names its place, in plain words', () => {
    const text = fixture(file);
    let refused = 0;
    for (const path of placesIn(JSON.parse(text))) {
      for (const value of WRONG) {
        const json = JSON.parse(text);
        const parent = path.slice(0, -1).reduce((at, key) => at[key], json);
        const was = parent[path.at(-1)!];
        parent[path.at(-1)!] = value;
        const message = refusal(read, JSON.stringify(json));
        if (Array.isArray(value) && !Array.isArray(was)) expect(message, path.join()).toBeDefined();
        if (message === undefined) continue;
        refused++;
        expect(message).not.toMatch(
          /Invalid|Expected|received|undefined|Object|another value|[^x]…/,
        );
        expect(message.split(/[.:]/)[0]).toBe(path[0]);
      }
    }
    expect(refused).toBeGreaterThan(100);
  });

  test.each([
    ...READERS.filter(([other]) => other !== name).map(([it, sample]) => [it, fixture(sample)]),
    ['draft', fixture('draft-v1.json')],
    ['report of an error', fixture('error-v1.json')],
    ['copy of kept-aside progress', fixture('storage-v1.json')],
    ['Moving AI map', '\uFEFFtype octile\r\nheight 1\r\nwidth 1\r\nmap\r\n.\r\n'],
  ])('reader says that it was given a %s', (other, text) => {
    expect(() => read(text)).toThrow(`it is not a Lost Astronaut ${name}, but a ${other}. `);
  });

  test('is not taken for a Moving AI map', () => {
    expect(() => levelOfMovingAiMap(fixture(file), 'Map')).toThrow(`AI map, but a ${name}. `);
  });
});

const level = (fields: object, deck = {}) => levelText(['@'], deck, fields);

test.each([
  [level({ air: '30' }), 'air: write a number from 0.1 to 10000, not the text "30"'],
  [level({ period: 4.5 }), 'period: write a whole number from 4 to 24, not 4.5'],
  [level({ theme: 'mars' }), 'theme: write one of "home", "giant", "eclipse", not the text "mars"'],
  [level({ crew: 'Al' }), 'crew: write a list in [ ] of at most 31 texts, not the text "Al"'],
  [level({ decks: [] }), 'decks: write a list in [ ] of 1 to 4 items, not an empty list'],
  [level({ decks: [['@.P']] }), 'decks.0: write fields in { }, not a list'],
  [
    level({ name: undefined }),
    'name: this field is missing. Write text in double quotes, of at most 120 characters',
  ],
  [
    level({}, { walls: [] }),
    'decks.0.walls: a level has no such field. Remove it, or write one of: map, rooms, debris',
  ],
  [
    level({}, { rooms: [{ ...room(0, 0, 1, 1), dark: 'yes' }] }),
    'decks.0.rooms.0.dark: write true or false, not the text "yes"',
  ],
  [
    level({}, { debris: [{ track: [[0, 0, 0], [0]] }] }),
    'decks.0.debris.0.track.0: write a list in [ ] of 2 numbers, not a list of 3',
  ],
  [level({}, { map: ['.'.repeat(1025)] }), 'decks.0.map.0: a row holds at most 1024 tiles'],
  [`[${level({})}]`, 'format: it is not a Lost Astronaut level, which is fields in { }'],
])('a level says what to write: %#', (text, message) => {
  expect(refusal(parseLevel, text)).toBe(message);
});
