import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLevelFiles } from '../../../src/app/editor/read-level-file.ts';
import { FormatError } from '../../../src/formats/format-error.ts';
import { gridOf, type MapFile } from '../../../src/formats/maps/map-file.ts';
import { readTiledMap } from '../../../src/formats/maps/tiled-map.ts';
import { Pathfinder } from '../../../src/pathfinding/index.ts';
import { levelOfMap } from '../../../src/station/map-level.ts';
import { Station } from '../../../src/station/station.ts';

const X = Infinity;
const FLIPPED = 0xe0000000;
/** Tile 2 collides, and tile 3 costs 2.5. */
const TILES = [1, 2 + FLIPPED, 3, 1, 1, 3 + FLIPPED];
const COSTS = [1, X, 2.5, 1, 1, 2.5];

const property = (name: string, value: unknown) => ({ name, value });
const TILESET = {
  tilewidth: 16,
  tiles: [
    { id: 1, properties: [property('collides', true)] },
    { id: 2, properties: [property('cost', 2.5)] },
    { id: 3, properties: [property('ge_collide_down', true), property('ge_cost_left', 4)] },
    { id: 4, properties: [property('ge_collide', false), property('Cost', '0.25')] },
  ],
};
const TILES_XML = `<tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
  <tile id="2"><properties><property name="cost" type="float" value="2.5"/></properties></tile>`;

const layer = (fields: object) => ({ type: 'tilelayer', name: 'Ground', ...fields });
const json = (layers: object[], fields = {}) =>
  JSON.stringify({
    width: 3,
    height: 2,
    layers,
    tilesets: [{ firstgid: 1, ...TILESET }],
    ...fields,
  });
const tmx = (data: string, tileset = `<tileset firstgid="1">${TILES_XML}</tileset>`) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="orthogonal" width="3" height="2">\n${tileset}\n<layer name="Ground" width="3" height="2">${data}</layer>\n</map>`;
const bytes = Buffer.from(Uint32Array.from(TILES).buffer);
const base64 = (packed: Buffer, compression = '') =>
  `<data encoding="base64" compression="${compression}">\n   ${packed.toString('base64')}\n  </data>`;
const CSV = `<data encoding="csv">\n${TILES.join(',')}\n</data>`;

const read = (text: string) => readTiledMap(text, async () => undefined);
const groundOf = (map: MapFile, ...names: string[]) =>
  map.groundWith(new Set(map.choices.filter(({ name }) => names.includes(name))));

test.each([
  ['JSON', json([layer({ data: TILES })])],
  [
    'JSON in zlib',
    json([
      layer({
        encoding: 'base64',
        compression: 'zlib',
        data: deflateSync(bytes).toString('base64'),
      }),
    ]),
  ],
  [
    'JSON in groups',
    json([{ type: 'group', layers: [{ type: 'group', layers: [layer({ data: TILES })] }] }]),
  ],
  [
    'JSON from before Tiled 1.2',
    json([layer({ data: TILES })], {
      tilesets: [{ firstgid: 1, tileproperties: { 1: { collides: true }, 2: { cost: '2.5' } } }],
    }),
  ],
  ['isometric JSON', json([layer({ data: TILES })], { orientation: 'isometric' })],
  ['TMX in CSV', tmx(CSV)],
  ['TMX with a BOM and CRLF', `\ufeff${tmx(CSV).replaceAll('\n', '\r\n')}`],
  ['TMX in base64', tmx(base64(bytes))],
  ['TMX in zlib', tmx(base64(deflateSync(bytes), 'zlib'))],
  ['TMX in gzip', tmx(base64(gzipSync(bytes), 'gzip'))],
  [
    'TMX with an element a tile',
    tmx(`<data>${TILES.map((gid) => `<tile gid="${gid}"/>`).join('')}</data>`),
  ],
  [
    'TMX in chunks',
    tmx(
      `<data encoding="csv"><chunk x="0" y="0" width="2" height="2">1,2,1,1</chunk><chunk x="2" y="0" width="2" height="2">3,0,3,0</chunk></data>`,
    ),
  ],
])('%s gives its walls and costs, with nothing to ask or say', async (_, text) => {
  const map = await read(text);
  const { costs, notes } = groundOf(map);
  expect([map.width, map.question, [...costs], notes]).toEqual([3, undefined, COSTS, []]);
});

test.each([
  ['Walls', true],
  ['collision_layer', true],
  ['InnerWall2', true],
  ['Wallpaper', false],
  ['No collision', false],
])('a layer named %s: are its tiles walls? %s', async (name, isWall) => {
  const map = await read(
    json([layer({ data: Array(6).fill(1) }), layer({ name, data: [0, 1, 0, 0, 0, 0] })]),
  );
  expect([groundOf(map).costs[1], map.question === undefined]).toEqual([isWall ? X : 1, isWall]);
});

test('a property outranks a name, and a layer outranks its group', async () => {
  const open = [property('collides', false)];
  const decor = layer({ name: 'Walls', data: [1, 0, 0, 0, 0, 0], properties: open });
  const solid = layer({ data: [0, 1, 0, 0, 0, 0] });
  const group = { type: 'group', layers: [decor, solid], properties: [property('collides', true)] };
  const map = await read(json([layer({ data: Array(6).fill(1) }), group]));
  expect([...groundOf(map).costs]).toEqual([1, X, 1, 1, 1, 1]);
});

test('only a layer’s own false outranks its name', async () => {
  const first = layer({
    name: 'Walls',
    data: [1, 0, 0, 0, 0, 0],
    properties: [property('collides', 'player')],
  });
  const second = layer({ name: 'Walls', data: [0, 1, 0, 0, 0, 0] });
  const group = { type: 'group', layers: [second], properties: [property('collides', false)] };
  expect([...groundOf(await read(json([first, group]))).costs]).toEqual([X, X, 1, 1, 1, 1]);
});

test('a layer’s cost is that of its tiles that have none', async () => {
  const mud = (cost: unknown) =>
    json([
      layer({ data: TILES }),
      layer({ name: 'Mud', data: [1, 1, 0, 3, 0, 0], properties: [property('cost', cost)] }),
    ]);
  expect([...groundOf(await read(mud(5))).costs]).toEqual([5, X, 2.5, 2.5, 1, 2.5]);
  await expect(read(mud('deep'))).rejects.toThrow('Layer "Mud": its cost is "deep"');
});

test('where nothing marks a wall, layers, tiles and empty cells can be picked', async () => {
  const map = await read(
    json([layer({ data: [7, 7, 8, 0, 7, 7] }), layer({ name: 'Trees', data: [9, 0, 0, 0, 0, 0] })]),
  );
  expect(map.question).toMatch(/Nothing .* marks a wall/);
  expect([...groundOf(map, 'Trees', '8', '0').costs]).toEqual([X, 1, X, X, 1, 1]);
  expect(map.choiceAt(0).name).toBe('9');
});

test('one side of a tile is an edge for a route, and is named in the game', async () => {
  const map = await read(json([layer({ data: [1, 4, 2, 1, 1, 1] })]));
  const finder = new Pathfinder(gridOf(map, groundOf(map)));
  expect([finder.find(4, 1).cost, finder.find(1, 4).cost]).toEqual([6, 1]);
  expect(levelOfMap(map, groundOf(map), 'Map').notes).toEqual([
    expect.stringMatching(/one side of a tile/),
  ]);
});

test('a level keeps the costs, and names one that it must round', async () => {
  const map = await read(json([layer({ data: [3, 2, 3, 5, 3, 3] })]));
  const { level, notes } = levelOfMap(map, groundOf(map), 'Map');
  expect([...new Station(level).gridFor(0).costs]).toEqual([2.5, X, 2.5, 0.3, 2.5, 2.5]);
  expect(notes).toEqual([expect.stringContaining('0.25 became 0.3')]);
});

test.each([
  [
    'objects',
    [layer({ data: TILES }), { type: 'objectgroup', name: 'Collisions', objects: [{}] }],
    /objects of the layer "Collisions"/,
  ],
  ['walls by a doubtful name', [layer({ name: 'Wall shadows', data: TILES })], /by its name/],
  [
    'a group’s costs',
    [
      {
        type: 'group',
        name: 'Bog',
        layers: [layer({ data: TILES })],
        properties: [property('cost', 2)],
      },
    ],
    /group "Bog" is not used/,
  ],
  ['an offset', [layer({ data: TILES, offsetx: 8 })], /offset of the layer "Ground"/],
  ['empty cells', [layer({ data: [0, 2, 1, 1, 1, 0] })], /no tile .* There are 2/],
  [
    'a moved origin',
    [layer({ chunks: [{ x: -16, y: 16, width: 3, height: 2, data: TILES }] })],
    /is \(-16, 16\) in Tiled/,
  ],
])('%s are named', async (_, layers, words) => {
  expect(groundOf(await read(json(layers))).notes).toEqual([expect.stringMatching(words)]);
});

test('a tileset is found among the files that come with its map, in any order', async () => {
  const tsx = new File([`<tileset name="Rock">${TILES_XML}</tileset>`], 'Rock.tsx');
  const xmlMap = new File(
    [tmx(CSV, '<tileset firstgid="1" source="../art/rock.tsx"/>')],
    'cave.tmx',
  );
  const tsj = new File([JSON.stringify(TILESET)], 'rock.json');
  const jsonMap = new File(
    [json([layer({ data: TILES })], { tilesets: [{ firstgid: 1, source: 'rock.json' }] })],
    'cave.json',
  );
  for (const files of [
    [tsx, xmlMap],
    [xmlMap, tsx],
    [tsj, jsonMap],
    [jsonMap, tsj],
  ]) {
    const { map, title } = await readLevelFiles(files);
    expect([title, map.question, [...groundOf(map).costs]]).toEqual(['cave', undefined, COSTS]);
  }
  expect((await readLevelFiles([xmlMap])).map.question).toMatch(/rock.tsx is missing/);
  const late = await readLevelFiles([new File(['\0'], 'rock.png'), tsx], [xmlMap]);
  expect([...groundOf(late.map).costs]).toEqual(COSTS);
  expect((await readLevelFiles([tsj, jsonMap], [new File([tmx(CSV)], 'old.tmx')])).title).toBe(
    'cave',
  );
  await expect(readLevelFiles([tsj])).rejects.toThrow('Open the map that uses it');
});

test.each([
  [
    json([layer({ data: TILES })], { orientation: 'hexagonal' }),
    /a hexagonal map is not a square grid/,
  ],
  [json([layer({ data: TILES })], { orientation: 'staggered' }), /a staggered map/],
  [json([layer({ data: [1, 2] })]), /"Ground": it holds 2 tiles, where its size needs 6/],
  [json([layer({ data: [1, 1, 1, 1, 1, -1] })]), /tile 5 of its data/],
  [json([layer({ data: TILES })], { width: 1025 }), /1025 × 2 tiles, over the limit/],
  [
    json([layer({ chunks: [0, 1e9].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] })) })]),
    /over the limit/,
  ],
  [json([layer({ width: 1e5, height: 1e5, data: '' })]), /more than the limit/],
  [json([]), /no tiles/],
  [json([layer({ data: TILES })]).replace('2.5', '-1'), /Tile 3: its cost is -1/],
  [tmx(base64(bytes, 'zstd')), /zstd compression is not read/],
  [tmx(base64(bytes, 'zlib')), /cut off or damaged/],
  [tmx(base64(deflateSync(Buffer.alloc(5e7)), 'zlib')), /it holds more tiles/],
  [tmx(CSV).slice(0, -8), /^Line \d: the XML is broken/],
  [`<map>${'<group>'.repeat(1e5)}${'</group>'.repeat(1e5)}</map>`, /^XML: .*nested/i],
])('a map that cannot be read says why: %#', async (text, words) => {
  await expect(read(text)).rejects.toThrow(words);
});

test('a damaged map opens or gets an error of the game’s own', async () => {
  const texts = [tmx(CSV), json([layer({ data: TILES })])];
  const typed = fc.constantFrom('', '"', '<', '0', '-', 'null', '[]', '{}', '1e99', 'x');
  let mapsOpened = 0;
  const damage = fc.asyncProperty(
    fc.constantFrom(...texts),
    fc.nat(),
    fc.nat(4),
    typed,
    async (text, at, cut, put) => {
      const place = at % text.length;
      const opened = read(text.slice(0, place) + put + text.slice(place + cut)).then(groundOf);
      await opened.then(
        () => mapsOpened++,
        (error) => expect([Error, FormatError]).toContain(error.constructor),
      );
    },
  );
  await fc.assert(damage, { seed: 1, numRuns: 1500 });
  expect(mapsOpened).toBeGreaterThan(100);
});
