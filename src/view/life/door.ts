import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { door } from '../art/things/passages.ts';
import { distance } from '../motion/speed.ts';
import type { DeckScene } from '../scenes/deck-scene.ts';
import { layCables } from './cable.ts';
import { Fader } from './fader.ts';
import type { Beat, Removable } from './living.ts';
import { DEPTH, Prop } from './prop.ts';

const FRAMES = 8;
/** Crew stand a whole tile from a door at the nearest, so anyone nearer is on the way through. */
const DOORWAY = 0.999;

export class Door implements Removable {
  private readonly leaves: Prop;
  private readonly cables: readonly Removable[];
  private readonly fader = new Fader(0.25);

  constructor(
    scene: DeckScene,
    private readonly station: Station,
    private readonly cell: number,
  ) {
    const { x, y } = station.centreOf(cell);
    const jambs = (dx: number, dy: number): number =>
      [-1, 1].filter((side) => {
        const terrain = station.terrainAt(x + side * dx, y + side * dy);
        return terrain === 'door' || TERRAIN[terrain].cost === Infinity;
      }).length;
    this.leaves = new Prop(scene, door(0), DEPTH.fitting, { x, y });
    this.leaves.setAngle(jambs(0, 1) > jambs(1, 0) ? 90 : 0);
    this.cables = layCables(scene, station, cell, station.wiring.doors.get(cell) ?? 0);
  }

  show(beat: Beat): void {
    const isOpen =
      this.station.wiring.isOpen(this.cell, beat.power) ||
      beat.crew.some((mate) => !mate.riding && distance(mate, this.leaves) < DOORWAY);
    this.leaves.wear(door(Math.round(this.fader.toward(isOpen, beat.seconds) * FRAMES) / FRAMES));
    for (const cable of this.cables) cable.show(beat);
  }

  destroy(): void {
    for (const part of [this.leaves, ...this.cables]) part.destroy();
  }
}
