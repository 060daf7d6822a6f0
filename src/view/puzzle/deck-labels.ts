import type { Point } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { isSigned } from '../art/ground/signs/sign-placement.ts';
import { tag } from '../art/sprites/markers.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import type { AnimatedView } from './animated-view.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';

/** How far from its deck's corner a label may stand, in tiles. */
const RANGE = 12;
/** How many tiles further a label will go to keep off one tile of hull, or of floor or a room's sign. */
const SHUNS = { hull: 8, floor: 30 };

/** A deck's number, in open space near the corner that shows top left. */
export class DeckLabel implements AnimatedView {
  private readonly label: StageSprite;
  private placedFor = { isTurned: false, scale: 0 };
  private spot: Point = { x: 0, y: 0 };

  constructor(
    private readonly scene: SpriteScene,
    private readonly station: Station,
    private readonly deck: number,
  ) {
    this.label = new StageSprite(scene, tag(`DECK ${deck + 1}`, '#b4c3e4'), DEPTH.fitting);
  }

  show(): void {
    const { isTurned, scale, fitted } = this.scene.viewport;
    const { placedFor } = this;
    if (
      isTurned !== placedFor.isTurned ||
      (fitted && scale !== placedFor.scale) ||
      !placedFor.scale
    ) {
      this.spot = this.findSpot();
      this.placedFor = { isTurned, scale };
    }
    this.label.stand(this.spot);
  }

  private findSpot(): Point {
    const { station } = this;
    const { viewport } = this.scene;
    const x = viewport.isTurned ? station.width - 0.5 : 0.5;
    const corner = { x, y: this.deck * station.deckHeight + 0.5 };
    const [across, along] = viewport.isTurned
      ? [station.deckHeight, station.width]
      : [station.width, station.deckHeight];
    let best = { at: corner, flaws: Infinity };
    for (let down = -1; down < Math.min(RANGE, along); down++) {
      for (let right = -2; right < Math.min(RANGE, across - 2); right++) {
        const under = [-1, 0, 1].map((part) => viewport.beside(corner, right + part, down));
        const flaws = under.reduce(
          (sum, tile) => sum + this.flawOf(tile),
          Math.abs(down) + Math.abs(right - 1),
        );
        if (flaws < best.flaws) best = { at: under[1], flaws };
      }
    }
    return best.at;
  }

  private flawOf(tile: Point): number {
    const { viewport } = this.scene;
    const terrain = this.station.terrainAt(tile.x, tile.y);
    // Outside the frame, a panel may cover it.
    if (viewport.fitted && viewport.overhang(tile, 0.4)) return SHUNS.floor;
    if (isSigned(this.station, viewport.isTurned, tile) || TERRAIN[terrain].cost < Infinity)
      return SHUNS.floor;
    return terrain === 'space' ? 0 : SHUNS.hull;
  }
}
