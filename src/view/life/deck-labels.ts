import type { Point } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { tag } from '../art/things/marks.ts';
import type { DeckScene } from '../scenes/deck-scene.ts';
import type { Living } from './living.ts';
import { DEPTH, Prop } from './prop.ts';

/** How far from its deck's corner a label may stand, in tiles. */
const RANGE = 6;
/** How many tiles further a label will go to keep off one tile of hull, or of floor. */
const SHUNS = { hull: 2, floor: 30 };

/** A deck's number, in open space near the corner that shows top left. */
export class DeckLabel implements Living {
  private readonly label: Prop;
  private placedTurned: boolean | undefined;
  private spot: Point = { x: 0, y: 0 };

  constructor(
    private readonly scene: DeckScene,
    private readonly station: Station,
    private readonly deck: number,
  ) {
    this.label = new Prop(scene, tag(`DECK ${deck + 1}`, '#b4c3e4'), DEPTH.fitting);
  }

  show(): void {
    const { isTurned } = this.scene.viewport;
    if (isTurned !== this.placedTurned) this.spot = this.findSpot();
    this.placedTurned = isTurned;
    this.label.stand(this.spot);
  }

  private findSpot(): Point {
    const { station } = this;
    const { viewport } = this.scene;
    const x = viewport.isTurned ? station.width - 0.5 : 0.5;
    const corner = { x, y: this.deck * station.deckHeight + 0.5 };
    let best = { at: corner, flaws: Infinity };
    for (let down = 0; down < Math.min(RANGE, station.deckHeight); down++) {
      for (let right = 1; right < Math.min(RANGE, Math.max(2, station.deckHeight - 2)); right++) {
        let flaws = down + right;
        for (const part of [-1, 0, 1]) {
          const under = viewport.beside(corner, right + part, down);
          const terrain = station.terrainAt(under.x, under.y);
          if (terrain !== 'space')
            flaws += SHUNS[TERRAIN[terrain].cost < Infinity ? 'floor' : 'hull'];
        }
        if (flaws < best.flaws) best = { at: viewport.beside(corner, right, down), flaws };
      }
    }
    return best.at;
  }
}
