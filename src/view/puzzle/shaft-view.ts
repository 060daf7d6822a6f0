import type { Shaft } from '../../station/tile-map.ts';
import type { Station } from '../../station/station.ts';
import { PALETTE } from '../art/palette.ts';
import { LADDER, lift, shaftLine } from '../art/sprites/doors-fans-and-shafts.ts';
import { glow } from '../art/sprites/sprite.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import { createWires } from './wires.ts';
import type { ViewFrame, AnimatedView } from './animated-view.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';

/** The two ends of a ladder or a lift, and the line that joins them from deck to deck. */
export class ShaftView implements AnimatedView {
  private readonly ends: readonly StageSprite[];
  private readonly glows: StageSprite[] = [];
  private readonly line: StageSprite[] = [];
  private readonly wires: AnimatedView[] = [];

  constructor(
    scene: SpriteScene,
    private readonly station: Station,
    private readonly shaft: Shaft,
  ) {
    const { kind, top, bottom } = shaft;
    for (let cell = top + station.width; cell < bottom; cell += station.width) {
      this.line.push(new StageSprite(scene, shaftLine(kind), DEPTH.glow, station.centreOf(cell)));
    }
    this.ends = [top, bottom].map((cell) => {
      const centre = station.centreOf(cell);
      if (kind === 'ladder') return new StageSprite(scene, LADDER, DEPTH.fitting, centre);
      this.wires.push(...createWires(scene, station, cell, station.wiring.socketsAt(cell)));
      this.glows.push(new StageSprite(scene, glow(PALETTE.power, 2.2), DEPTH.glow, centre));
      return new StageSprite(scene, lift(false), DEPTH.fitting, centre);
    });
  }

  show(frame: ViewFrame): void {
    const { station, shaft } = this;
    const runs = station.wiring.runs(shaft, frame.power);
    if (shaft.kind === 'lift') for (const end of this.ends) end.setSprite(lift(runs));
    for (const light of this.glows) light.setAlpha(runs ? 0.6 : 0);
    for (const wire of this.wires) wire.show(frame);
    // Over a deck the line is only a hint, so that nobody takes it for something on the floor.
    for (const piece of this.line) {
      piece.setAlpha(
        (station.terrainAt(piece.x, piece.y) === 'space' ? 0.55 : 0.16) * (runs ? 1 : 0.5),
      );
    }
  }
}
