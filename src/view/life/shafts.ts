import type { Shaft } from '../../station/blueprint.ts';
import type { Station } from '../../station/station.ts';
import { PALETTE } from '../art/palette.ts';
import { LADDER, lift, shaftLine } from '../art/things/passages.ts';
import { glow } from '../art/things/sprite.ts';
import type { DeckScene } from '../scenes/deck-scene.ts';
import { layCables } from './cable.ts';
import type { Beat, Living } from './living.ts';
import { DEPTH, Prop } from './prop.ts';

/** The two ends of a ladder or a lift, and the line that joins them from deck to deck. */
export class ShaftLife implements Living {
  private readonly ends: readonly Prop[];
  private readonly glows: Prop[] = [];
  private readonly line: Prop[] = [];
  private readonly cables: Living[] = [];

  constructor(
    scene: DeckScene,
    private readonly station: Station,
    private readonly shaft: Shaft,
  ) {
    const { kind, top, bottom } = shaft;
    for (let cell = top + station.width; cell < bottom; cell += station.width) {
      this.line.push(new Prop(scene, shaftLine(kind), DEPTH.glow, station.centreOf(cell)));
    }
    this.ends = [top, bottom].map((cell) => {
      const centre = station.centreOf(cell);
      if (kind === 'ladder') return new Prop(scene, LADDER, DEPTH.fitting, centre);
      this.cables.push(...layCables(scene, station, cell, station.wiring.socketsAt(cell)));
      this.glows.push(new Prop(scene, glow(PALETTE.power, 2.2), DEPTH.glow, centre));
      return new Prop(scene, lift(false), DEPTH.fitting, centre);
    });
  }

  show(beat: Beat): void {
    const { station, shaft } = this;
    const runs = station.wiring.runs(shaft, beat.power);
    if (shaft.kind === 'lift') for (const end of this.ends) end.wear(lift(runs));
    for (const light of this.glows) light.setAlpha(runs ? 0.6 : 0);
    for (const cable of this.cables) cable.show(beat);
    // Over a deck the line is only a hint, so that nobody takes it for something on the floor.
    for (const piece of this.line) {
      piece.setAlpha(
        (station.terrainAt(piece.x, piece.y) === 'space' ? 0.55 : 0.16) * (runs ? 1 : 0.5),
      );
    }
  }
}
