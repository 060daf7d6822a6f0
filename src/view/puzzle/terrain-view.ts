import type { Room } from '../../station/room.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import { DoorView } from './door-view.ts';
import { FanView } from './fan-view.ts';
import type { ViewFrame, AnimatedView, Removable } from './animated-view.ts';
import { RadiationView } from './radiation-view.ts';
import { RoomLightView } from './room-light-view.ts';

/** How many tiles are checked for edits in a frame. Only a very large station needs several. */
const PATROL = 128 * 128;

/** Whatever follows from the terrain, kept in step with the Nav console's edits. */
export class TerrainView implements AnimatedView {
  private readonly known: Uint8Array;
  private readonly tiles = new Map<number, Removable>();
  private readonly lights = new Map<Room, Removable>();
  private next = 0;

  constructor(
    private readonly scene: SpriteScene,
    private readonly station: Station,
  ) {
    this.known = station.terrain.slice();
    this.known.forEach((_, cell) => this.fit(cell));
    for (const room of station.rooms) this.light(room);
  }

  show(beat: ViewFrame): void {
    this.patrol();
    for (const tile of this.tiles.values()) tile.show(beat);
    for (const light of this.lights.values()) light.show(beat);
  }

  private patrol(): void {
    const { known, station } = this;
    const { width } = station;
    const end = Math.min(known.length, this.next + PATROL);
    const altered = new Set<Room | undefined>();
    for (let cell = this.next; cell < end; cell++) {
      if (known[cell] === station.terrain[cell]) continue;
      known[cell] = station.terrain[cell];
      this.tiles.get(cell)?.destroy();
      this.tiles.delete(cell);
      this.fit(cell);
      for (const row of [cell - width, cell, cell + width]) {
        for (const near of [row - 1, row, row + 1]) altered.add(station.wiring.roomAt(near));
      }
    }
    for (const room of altered) if (room) this.light(room);
    this.next = end % known.length;
  }

  private fit(cell: number): void {
    const { scene, station, tiles } = this;
    const terrain = station.terrainOn(cell);
    const { heading, hot } = TERRAIN[terrain];
    if (heading) tiles.set(cell, new FanView(scene, station, cell, heading));
    else if (hot) tiles.set(cell, new RadiationView(scene, station, cell, hot));
    else if (terrain === 'door') tiles.set(cell, new DoorView(scene, station, cell));
  }

  private light(room: Room): void {
    if (!this.station.wiring.isDark(room, 0)) return;
    this.lights.get(room)?.destroy();
    this.lights.set(room, new RoomLightView(this.scene, this.station, room));
  }
}
