import type { Point } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { signsOf } from '../../view/art/ground/signs/sign-placement.ts';
import { LEGIBLE } from '../../view/art/sprites/sprite.ts';
import { cover, tilesAround } from '../../view/art/tile-area.ts';
import type { Viewport } from '../../view/camera/viewport.ts';
import { byId, element, setText } from '../dom.ts';

/** A few words that stay beside someone on the map. */
export interface MapTag {
  /** Where its owner is drawn, in tiles. */
  readonly at: Point;
  readonly kind: 'doom' | 'crew' | 'janitor' | 'speech';
  readonly text: string;
  /** Words that follow `text` in a second colour. */
  readonly rest?: string;
}

/** How far below a figure its name hangs. */
const NAME_BELOW_TILES = 0.6;

/** From a figure's middle to the nearest edge of its tag, in tiles. */
const GAP_TILES = { above: 0.68, beside: 0.62, below: 1.05 };

/** Smaller tiles cannot be made out, and a tag would lie over too many to check on every frame. */
const MIN_SEEN_TILE_PIXELS = 6;

/**
 * Shows tags over the map. They are part of the page and not of the canvas, so that they keep a
 * readable size at any zoom and their changing figures need no textures.
 */
export class MapTags {
  private readonly layer = byId('tags');

  constructor(
    private readonly viewport: Viewport,
    private readonly station: Station,
  ) {}

  /**
   * Call on every frame. Each tag takes the side of its owner on which it hides least: of the tags
   * before it and the preview's label, then of the tiles in `keepClear` and of radiation, then of the rooms'
   * signs, and last of the `routes`.
   */
  show(tags: readonly MapTag[], keepClear: readonly Point[], routes: readonly Point[]): void {
    const { layer, viewport } = this;
    const shown = tags.filter(({ at }) => !viewport.overhang(at, -0.5));
    while (layer.children.length > shown.length) layer.lastChild!.remove();
    if (shown.length === 0) return;
    const nodes = shown.map((tag, i) => this.fill(i, tag));
    // Everything is measured before anything is moved, so that the page is laid out once at most.
    const frame = layer.getBoundingClientRect();
    const label = byId('label').getBoundingClientRect();
    const sizes = nodes.map((node) => node.getBoundingClientRect());
    const things = [...keepClear, ...shown.map(({ at }) => at)]
      .flatMap((at) => [at, viewport.beside(at, 0, NAME_BELOW_TILES)])
      .map((at) => this.tileBox(at));
    const words = [label];
    const lines = routes.map((at) => this.tileBox(at));
    const signs = signsOf(this.station, viewport.isTurned).map(({ middle, width }) =>
      this.tileBox(middle, width),
    );
    const hidden = (box: DOMRect): number =>
      16 * overlap(box, words) +
      4 * overlap(box, things) +
      4 * overlap(box, this.radiationUnder(box)) +
      2 * overlap(box, signs) +
      overlap(box, lines);
    shown.forEach(({ at }, i) => {
      const places = this.placesBeside(at, sizes[i], frame);
      const scores = places.map(hidden);
      const box = places[scores.indexOf(Math.min(...scores))];
      words.push(box);
      nodes[i].style.translate =
        `${Math.round(box.x - frame.x)}px ${Math.round(box.y - frame.y)}px`;
    });
  }

  private fill(index: number, { kind, text, rest = '' }: MapTag): HTMLElement {
    const node =
      (this.layer.children.item(index) as HTMLElement | null) ??
      this.layer.appendChild(element('p', {}, element('span'), element('b')));
    if (node.className !== kind) node.className = kind;
    setText(node.children[0], text);
    setText(node.children[1], rest);
    return node;
  }

  /** In order of preference, and each inside the frame. */
  private placesBeside(at: Point, { width, height }: DOMRect, frame: DOMRect): DOMRect[] {
    const { viewport } = this;
    const { x, y } = viewport.toPage(at);
    const tile = viewport.tileSize * viewport.atLeast(LEGIBLE.thing);
    const [above, below] = [y - GAP_TILES.above * tile - height, y + GAP_TILES.below * tile];
    return [
      [x - width / 2, above],
      [x + GAP_TILES.beside * tile, y - height / 2],
      [x - GAP_TILES.beside * tile - width, y - height / 2],
      [x - width / 2, below],
      [x - tile / 2, above],
      [x + tile / 2 - width, above],
      [x - width / 2, above - height - 2],
    ].map(
      ([left, top]) =>
        new DOMRect(
          Math.max(frame.left, Math.min(left, frame.right - width)),
          Math.max(frame.top, Math.min(top, frame.bottom - height)),
          width,
          height,
        ),
    );
  }

  private radiationUnder({ left, top, right, bottom }: DOMRect): DOMRect[] {
    const { station, viewport } = this;
    if (viewport.tileSize < MIN_SEEN_TILE_PIXELS) return [];
    const area = cover(
      tilesAround(viewport.toTiles({ x: left, y: top }), 0),
      tilesAround(viewport.toTiles({ x: right, y: bottom }), 0),
    );
    const boxes = [];
    for (let y = area.top; y < area.bottom; y++) {
      for (let x = area.left; x < area.right; x++) {
        if (TERRAIN[station.terrainAt(x, y)].hot)
          boxes.push(this.tileBox({ x: x + 0.5, y: y + 0.5 }));
      }
    }
    return boxes;
  }

  private tileBox(at: Point, tilesWide = 1): DOMRect {
    const { x, y } = this.viewport.toPage(at);
    const side = this.viewport.tileSize;
    return new DOMRect(x - (tilesWide * side) / 2, y - side / 2, tilesWide * side, side);
  }
}

/** The area that a box shares with others, in whole pixels so that equal places tie. */
function overlap(box: DOMRect, others: readonly DOMRect[]): number {
  let area = 0;
  for (const { left, top, right, bottom } of others) {
    const across = Math.min(right, box.right) - Math.max(left, box.left);
    const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
    area += Math.max(0, across) * Math.max(0, down);
  }
  return Math.round(area);
}
