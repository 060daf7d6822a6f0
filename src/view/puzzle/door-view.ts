import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { door } from '../art/sprites/doors-fans-and-shafts.ts';
import { distance } from '../shared/motion/speed-profile.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import { createWires } from './wires.ts';
import { Fader } from '../shared/fader.ts';
import type { ViewFrame, Removable } from './animated-view.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';

const ANIMATION_FRAMES = 8;
/** Crew who wait at a door are a whole tile from it, so anyone nearer is passing through. */
const DOORWAY_RADIUS_TILES = 0.999;

/**
 * A sliding door and its wires. It opens when it has power, or while a crew member passes through.
 */
export class DoorView implements Removable {
  private readonly leaves: StageSprite;
  private readonly wires: readonly Removable[];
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
    this.wires = createWires(scene, station, cell, station.wiring.doors.get(cell) ?? 0);
  }

  show(frame: ViewFrame): void {
    const isOpen =
      this.station.wiring.isOpen(this.cell, frame.power) ||
      frame.crew.some(
        (member) => !member.riding && distance(member, this.leaves) < DOORWAY_RADIUS_TILES,
      );
    this.leaves.setSprite(
      door(
        Math.round(this.fader.toward(isOpen, frame.seconds) * ANIMATION_FRAMES) / ANIMATION_FRAMES,
      ),
    );
    for (const wire of this.wires) wire.show(frame);
  }

  destroy(): void {
    for (const part of [this.leaves, ...this.wires]) part.destroy();
  }
}
