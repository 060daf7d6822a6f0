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
const TILES_CHECKED_PER_FRAME = 128 * 128;

/**
 * Owns the views of fans, radiation, doors and room lights, and rebuilds them when the Nav console
 * edits the terrain.
 */
export class TerrainView implements AnimatedView {
  private readonly lastTerrain: Uint8Array;
  private readonly tiles = new Map<number, Removable>();
  private readonly lights = new Map<Room, Removable>();
  private nextCell = 0;

  constructor(
    private readonly scene: SpriteScene,
    private readonly station: Station,
  ) {
    this.lastTerrain = station.terrain.slice();
    this.lastTerrain.forEach((_, cell) => this.addTileView(cell));
    for (const room of station.rooms) this.rebuildRoomLight(room);
  }

  show(frame: ViewFrame): void {
    this.applyEdits();
    for (const tile of this.tiles.values()) tile.show(frame);
    for (const light of this.lights.values()) light.show(frame);
  }

  private applyEdits(): void {
    const { lastTerrain, station } = this;
    const { width } = station;
    const end = Math.min(lastTerrain.length, this.nextCell + TILES_CHECKED_PER_FRAME);
    const altered = new Set<Room | undefined>();
    for (let cell = this.nextCell; cell < end; cell++) {
      if (lastTerrain[cell] === station.terrain[cell]) continue;
      lastTerrain[cell] = station.terrain[cell];
      this.tiles.get(cell)?.destroy();
      this.tiles.delete(cell);
      this.addTileView(cell);
      for (const row of [cell - width, cell, cell + width]) {
        for (const near of [row - 1, row, row + 1]) altered.add(station.wiring.roomAt(near));
      }
    }
    for (const room of altered) if (room) this.rebuildRoomLight(room);
    this.nextCell = end % lastTerrain.length;
  }

  private addTileView(cell: number): void {
    const { scene, station, tiles } = this;
    const terrain = station.terrainOn(cell);
    const { heading, hot } = TERRAIN[terrain];
    if (heading) tiles.set(cell, new FanView(scene, station, cell, heading));
    else if (hot) tiles.set(cell, new RadiationView(scene, station, cell, hot));
    else if (terrain === 'door') tiles.set(cell, new DoorView(scene, station, cell));
  }

  private rebuildRoomLight(room: Room): void {
    if (!this.station.wiring.isDark(room, 0)) return;
    this.lights.get(room)?.destroy();
    this.lights.set(room, new RoomLightView(this.scene, this.station, room));
  }
}
