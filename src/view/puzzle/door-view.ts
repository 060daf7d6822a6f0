import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { door } from '../art/sprites/doors-fans-and-shafts.ts';
import { distance } from '../shared/motion/speed-profile.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import { layWires } from './wires.ts';
import { Fader } from '../shared/fader.ts';
import type { ViewFrame, Removable } from './animated-view.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';

const FRAMES = 8;
/** Crew stand a whole tile from a door at the nearest, so anyone nearer is on the way through. */
const DOORWAY = 0.999;

export class DoorView implements Removable {
  private readonly leaves: StageSprite;
  private readonly cables: readonly Removable[];
  private readonly fader = new Fader(0.25);

  constructor(
    scene: SpriteScene,
    private readonly station: Station,
    private readonly cell: number,
  ) {
    const { x, y } = station.centreOf(cell);
    const jambs = (dx: number, dy: number): number =>
      [-1, 1].filter((side) => {
        const terrain = station.terrainAt(x + side * dx, y + side * dy);
        return terrain === 'door' || TERRAIN[terrain].cost === Infinity;
      }).length;
    this.leaves = new StageSprite(scene, door(0), DEPTH.fitting, { x, y });
    this.leaves.setAngle(jambs(0, 1) > jambs(1, 0) ? 90 : 0);
    this.cables = layWires(scene, station, cell, station.wiring.doors.get(cell) ?? 0);
  }

  show(beat: ViewFrame): void {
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
