import type { Point } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { isSigned } from '../art/ground/signs/sign-placement.ts';
import { tag } from '../art/sprites/markers.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import type { AnimatedView } from './animated-view.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';

/** How far from its deck's corner a label may be placed. */
const SEARCH_RANGE_TILES = 12;
/**
 * The penalty for covering one tile of hull, or one of floor or of a room's sign. It is weighed
 * against the distance from the corner, in tiles.
 */
const PENALTIES = { hull: 8, floor: 30 };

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
    this.label.placeUpright(this.spot);
  }

  private findSpot(): Point {
    const { station } = this;
    const { viewport } = this.scene;
    const x = viewport.isTurned ? station.width - 0.5 : 0.5;
    const corner = { x, y: this.deck * station.deckHeight + 0.5 };
    const [across, along] = viewport.isTurned
      ? [station.deckHeight, station.width]
      : [station.width, station.deckHeight];
    let best = { at: corner, penalty: Infinity };
    for (let down = -1; down < Math.min(SEARCH_RANGE_TILES, along); down++) {
      for (let right = -2; right < Math.min(SEARCH_RANGE_TILES, across - 2); right++) {
        const under = [-1, 0, 1].map((part) => viewport.beside(corner, right + part, down));
        const penalty = under.reduce(
          (sum, tile) => sum + this.penaltyAt(tile),
          Math.abs(down) + Math.abs(right - 1),
        );
        if (penalty < best.penalty) best = { at: under[1], penalty };
      }
    }
    return best.at;
  }

  private penaltyAt(tile: Point): number {
    const { viewport } = this.scene;
    const terrain = this.station.terrainAt(tile.x, tile.y);
    // Outside the frame, a panel may cover it.
    if (viewport.fitted && viewport.overhang(tile, 0.4)) return PENALTIES.floor;
    if (isSigned(this.station, viewport.isTurned, tile) || TERRAIN[terrain].cost < Infinity)
      return PENALTIES.floor;
    return terrain === 'space' ? 0 : PENALTIES.hull;
  }
}
