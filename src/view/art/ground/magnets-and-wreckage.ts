import { EAST_WEST, joins, NORTH_SOUTH, type Neighbours } from './neighbours.ts';
import { dice, variantAt } from '../noise.ts';
import { box, disc, fade, line, polygon, TURN, turned, type Pen } from '../shapes.ts';
import type { ChunkTiles } from './chunk-tiles.ts';
import { paintRoundedShapes, type RoundedShape } from './rounded-tiles.ts';
import type { TileStamp } from './tile-stamps.ts';

const MAGNET_BED: readonly RoundedShape[] = [
  { colour: '#21163f', inset: 0, radius: 0.14 },
  { colour: '#8f6ae0', inset: 0.035, radius: 0.11 },
  { colour: '#33206a', inset: 0.065, radius: 0.08 },
];

/** The lit and shaded faces of a shard. */
const METALS = [
  ['#b98562', '#86543b'],
  ['#a2694a', '#74422b'],
  ['#d0a27c', '#9a6848'],
  ['#a06a4c', '#683f2e'],
  ['#9c9596', '#635c64'],
] as const;

export function stampMagnet(stamp: TileStamp, chunk: ChunkTiles, x: number, y: number): void {
  const magnets = chunk.around(x, y, 'magnet');
  const walls = chunk.around(x, y, 'wall');
  // Coils lie across the direction of travel. That is judged from the walls or, if they do not
  // tell, from the neighbouring magnets.
  const runsDown =
    walls & NORTH_SOUTH ? false : (walls & EAST_WEST) !== 0 || !(magnets & EAST_WEST);
  stamp(x, y, paintMagnet, joins(magnets), runsDown);
}

export function stampWreckage(stamp: TileStamp, _site: ChunkTiles, x: number, y: number): void {
  stamp(x, y, paintWreckage, variantAt(x, y, 11));
}

function paintMagnet(pen: Pen, joined: Neighbours, runsDown: boolean): void {
  paintRoundedShapes(pen, MAGNET_BED, joined);
  turned(pen, runsDown ? 1 : 0, () => {
    const coil = fade(pen, 0, 0.14, 0, 0.86, ['#7a48dc', '#d2b4ff', '#7a48dc']);
    for (const x of [1 / 6, 3 / 6, 5 / 6]) {
      box(pen, '#9560ff40', x - 0.105, 0.1, 0.21, 0.8, 0.1);
      box(pen, coil, x - 0.045, 0.16, 0.09, 0.68, 0.045);
      for (const y of [0.24, 0.72]) box(pen, '#2a1a58', x - 0.06, y, 0.12, 0.035);
    }
  });
}

/** Low, loose pieces with deck between them: something to wade through, not to go round. */
function paintWreckage(pen: Pen, variant: number): void {
  const roll = dice(variant + 40);
  for (let i = 0; i < 14; i++) {
    disc(
      pen,
      i % 2 ? '#1e131580' : '#c8916490',
      roll(0.04, 0.96),
      roll(0.04, 0.96),
      roll(0.01, 0.026),
    );
  }
  line(
    pen,
    '#241a1e',
    0.03,
    Array.from({ length: 6 }, () => roll(0.1, 0.9)),
  );
  const spin = roll(0, TURN);
  for (let i = 0; i < 6; i++) {
    const size = i === 5 ? roll(0.17, 0.25) : roll(0.1, 0.19);
    const out = i === 5 ? roll(0, 0.12) : roll(0.42, 0.48) - size * 0.9;
    const bearing = spin + (i * TURN) / 5 + roll(-0.3, 0.3);
    const x = 0.5 + out * Math.cos(bearing);
    const y = 0.5 + out * Math.sin(bearing);
    const tilt = roll(0, TURN);
    const corners = [0, 1, 2, 3].flatMap((n) => {
      const angle = tilt + (n * TURN) / 4 + roll(-0.5, 0.5);
      const reach = size * (n % 2 ? roll(0.5, 0.85) : 1);
      return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
    });
    const [lit, shaded] = METALS[Math.floor(roll(0, METALS.length))];
    polygon(
      pen,
      '#160d1090',
      corners.map((value, n) => value + (n % 2 ? 0.035 : 0.015)),
    );
    polygon(pen, shaded, corners);
    polygon(pen, lit, corners.slice(0, 6));
    line(pen, '#ffe2c070', 0.012, corners.slice(0, 4));
  }
}
