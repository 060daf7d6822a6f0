import type { Point } from '../../pathfinding/index.ts';
import type { Bulkhead } from '../../sim/roam/bulkheads.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { PALETTE } from '../art/palette.ts';
import { WARNING } from '../art/sprites/markers.ts';
import { glow } from '../art/sprites/sprite.ts';
import { holds } from '../art/tile-area.ts';
import { Fader } from '../shared/fader.ts';
import { DEPTH } from '../shared/stage-sprite.ts';
import type { ShownDeck } from './shown-deck.ts';
import type { FrameDrawing } from './frame-drawing.ts';
import type { RoamFrame } from './roam-frame.ts';
import { leaves, PADLOCK } from './roam-sprites.ts';

const FRAMES = 8;
/** By width, and then from shut to all but open. */
const LEAVES = [1, 2, 3].map((width) =>
  Array.from({ length: FRAMES }, (_, frame) => leaves(width, frame / FRAMES)),
);
const SEALED_GLOW = glow(PALETTE.danger, 3);
const FAULT_GLOW = glow(PALETTE.power, 2.6);

interface Doorway {
  /** Its middle, and how far it is turned from running east and west. */
  readonly at: Point;
  readonly angle: number;
  /** In tiles. */
  readonly width: number;
}

/** What is left of a bulkhead. The Nav console can paint over any of its cells, and so split it. */
export function doorwaysOf(deck: ShownDeck, cells: readonly number[]): Doorway[] {
  const runs: Point[][] = [[]];
  for (const cell of cells) {
    if (deck.station.terrainOn(cell) === 'door') runs[runs.length - 1].push(deck.centreOf(cell));
    else runs.push([]);
  }
  const { x, y } = deck.centreOf(cells[0]);
  const isWalled = (dy: number): boolean => TERRAIN[deck.terrainAt(x, y + dy)].cost === Infinity;
  const isUpright =
    cells.length > 1 ? x === deck.centreOf(cells[1]).x : isWalled(-1) && isWalled(1);
  return runs
    .filter((run) => run.length > 0)
    .map((run) => {
      const [first, last] = [run[0], run[run.length - 1]];
      const at = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
      return { at, angle: isUpright ? Math.PI / 2 : 0, width: run.length };
    });
}

/**
 * Draws the bulkheads' sliding doors and lamps. One that is open and not faulty is baked into the
 * ground.
 */
export class BulkheadView {
  private readonly faders = new Map<Bulkhead, Fader>();

  constructor(
    private readonly drawing: FrameDrawing,
    private readonly bulkheads: readonly Bulkhead[],
  ) {}

  show(frame: RoamFrame): void {
    const { deck, area, seconds } = frame;
    for (const bulkhead of this.bulkheads) {
      const { cells, fault, isSealed, isShut } = bulkhead;
      if (!this.faders.has(bulkhead)) {
        if (!isSealed && fault === undefined) continue;
        this.faders.set(bulkhead, new Fader(0.25));
        this.faders.get(bulkhead)!.toward(true, 0);
      }
      const openness = this.faders.get(bulkhead)!.toward(!isShut, seconds);
      if (!deck.has(cells[0]) || !holds(area, deck.centreOf(cells[0]))) continue;
      for (const doorway of doorwaysOf(deck, cells)) this.draw(bulkhead, doorway, openness, frame);
    }
  }

  private draw(
    { fault, isSealed, isShut }: Bulkhead,
    { at, angle, width }: Doorway,
    openness: number,
    { age, pixel, isFar }: RoamFrame,
  ): void {
    const { sprites, dots } = this.drawing;
    if (isFar) {
      const radius = Math.max(width / 2, 2.5 * pixel);
      if (isSealed) dots.cross(at, radius, PALETTE.danger);
      else if (isShut) dots.square(at, radius, PALETTE.power);
      return;
    }
    const sprite = LEAVES[width - 1].at(Math.round(openness * FRAMES));
    if (sprite) sprites.put(sprite, DEPTH.pod, at).setRotation(angle);
    const isLit = age % 0.9 < 0.5;
    if (isSealed) {
      sprites.put(SEALED_GLOW, DEPTH.glow - 1, at).setAlpha(0.7);
      // It blinks while it waits for its doorway to clear.
      if (isShut || isLit) sprites.put(PADLOCK, DEPTH.item, at);
    } else if (fault !== undefined && isLit) {
      sprites.put(FAULT_GLOW, DEPTH.glow - 1, at).setAlpha(0.7);
      sprites.put(WARNING, DEPTH.item, at).setRelativeSize(1.3);
    }
  }
}
