import type { Point } from '../../pathfinding/index.ts';
import type { World } from '../../sim/roam/world.ts';
import { TERRAIN, type Terrain } from '../../station/terrain.ts';
import { rgbOf } from '../../view/art/bitmap.ts';
import { INK, PALETTE } from '../../view/art/palette.ts';
import { box, disc, ring } from '../../view/art/shapes.ts';
import type { TileArea } from '../../view/art/tile-area.ts';
import type { ShownDeck } from '../../view/roam/shown-deck.ts';
import { element } from '../dom.ts';

/** In page pixels, on a wide screen. */
const SIDE = 168;
/** Muted, so that the people stand out. */
const TUBE = rgbOf('#2a8ba3');
const FLOOR = rgbOf('#56658c');
const HULL = rgbOf('#232e4e');

/** The whole of the deck on show, with everyone on it. A press or a drag looks there. */
export class Minimap {
  readonly canvas = element('canvas', { id: 'minimap', role: 'img', ariaLabel: 'Minimap' });
  private readonly pen = this.canvas.getContext('2d')!;
  private readonly plans = new Map<ShownDeck, ImageData>();

  constructor(
    private readonly world: World,
    look: (point: Point) => void,
  ) {
    const { canvas } = this;
    canvas.width = canvas.height = Math.round(SIDE * devicePixelRatio);
    const aim = ({ offsetX, offsetY }: PointerEvent): void => {
      const [x, y] = [offsetX, offsetY].map(
        (offset) => world.station.width * Math.min(1, Math.max(0, offset / canvas.clientWidth)),
      );
      look({ x, y });
    };
    canvas.onpointerdown = (event): void => {
      canvas.setPointerCapture(event.pointerId);
      aim(event);
    };
    canvas.onpointermove = (event): void => {
      if (canvas.hasPointerCapture(event.pointerId)) aim(event);
    };
  }

  /** Drops the cached images of the decks. Call it after an edit. */
  forget(): void {
    this.plans.clear();
  }

  show(deck: ShownDeck, view: TileArea, age: number): void {
    const { canvas, pen } = this;
    const { astronaut, bulkheads, distress, crewBehaviour, station } = this.world;
    if (!this.plans.has(deck)) this.plans.set(deck, planOf(deck, canvas.width));
    pen.putImageData(this.plans.get(deck)!, 0, 0);
    pen.setTransform(canvas.width / deck.width, 0, 0, canvas.width / deck.width, 0, 0);
    const pixel = deck.width / SIDE;
    const speck = (cell: number, colour: string, side: number): void => {
      if (!deck.has(cell)) return;
      const { x, y } = deck.centreOf(cell);
      box(pen, colour, x - (side * pixel) / 2, y - (side * pixel) / 2, side * pixel, side * pixel);
    };
    const pin = (cell: number, colour: string, halo: number): void => {
      if (!deck.has(cell)) return;
      const { x, y } = deck.centreOf(cell);
      disc(pen, INK, x, y, 4.5 * pixel);
      disc(pen, colour, x, y, 3.2 * pixel);
      ring(pen, colour, pixel, x, y, halo * pixel);
    };

    for (const bulkhead of bulkheads.all.filter(({ isSealed }) => isSealed))
      for (const cell of bulkheads.cellsOf(bulkhead)) speck(cell, PALETTE.danger, 3.5);
    for (const { walker } of crewBehaviour.members) {
      if (walker.isAboard || !deck.has(walker.cell)) continue;
      speck(walker.cell, PALETTE.crew, 2.2);
      if (walker.stuckSince === undefined) continue;
      const { x, y } = deck.centreOf(walker.cell);
      ring(pen, PALETTE.power, 1.2 * pixel, x, y, 3.6 * pixel);
    }
    for (const cell of station.plan.pods) speck(cell, PALETTE.pod, 4.5);
    pen.strokeStyle = '#e9f0ffc0';
    pen.lineWidth = pixel;
    pen.strokeRect(view.left, view.top, view.right - view.left, view.bottom - view.top);
    if (distress.call) pin(distress.call.hand.walker.cell, PALETTE.danger, 4 + 7 * (age % 1));
    pin(astronaut.cell, PALETTE.you, 5.5);
  }
}

/** Four samples a pixel, so that a corridor thinner than one still shows. */
function planOf(deck: ShownDeck, side: number): ImageData {
  const image = new ImageData(side, side);
  const tiles = deck.width / side;
  for (let i = 0; i < side * side; i++) {
    const [x, y] = [i % side, Math.floor(i / side)];
    let [brightest, covered] = [HULL, 0];
    for (let n = 0; n < 4; n++) {
      const terrain = deck.terrainAt((x + (n & 1) / 2) * tiles, (y + (n >> 1) / 2) * tiles);
      if (terrain !== 'space') covered++;
      if (brightest === HULL) brightest = colourOf(terrain);
    }
    image.data.set(brightest, 4 * i);
    image.data[4 * i + 3] = 64 * covered;
  }
  return image;
}

function colourOf(terrain: Terrain): typeof HULL {
  if (terrain === 'tube') return TUBE;
  return TERRAIN[terrain].cost < Infinity ? FLOOR : HULL;
}
