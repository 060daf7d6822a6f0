import type { Terrain } from '../../terrain.ts';
import { floorOf, type BareRoom } from '../shared/bare-room.ts';
import { grown } from '../../box.ts';
import { RoomLayout } from './room-layout.ts';
import type { Passage } from './passage.ts';
import type { Random } from '../../random.ts';
import type { DifficultySettings } from './difficulty-settings.ts';
import { MapBuilder } from '../shared/map-builder.ts';

/** A puzzle station while it is being generated: its map, and the part that each room plays. */
export interface Hull {
  readonly builder: MapBuilder;
  readonly layout: RoomLayout;
  readonly halls: readonly BareRoom[];
  readonly podBay: BareRoom;
  readonly vaults: readonly BareRoom[];
  /** Extra passages. The rooms would all be connected without them. */
  readonly loops: readonly Passage[];
}

/** Lays out empty rooms and the passages between them. Returns undefined if they do not all fit. */
export function buildHull(settings: DifficultySettings, random: Random): Hull | undefined {
  const builder = new MapBuilder(settings.width, settings.height);
  const layout = new RoomLayout(grown(builder, -1), random);
  // The first hall is larger than the rest, so that the station has a centre.
  layout.attachRoom(random.between(7, 10), random.between(5, 7), []);
  for (let left = random.pick(settings.halls) - 1; left > 0; left--) {
    if (!layout.attachRoom(random.between(5, 8), random.between(3, 5), layout.rooms))
      return undefined;
  }
  const halls = [...layout.rooms];
  const loops = layout.addLoops(settings.loops);
  if (loops.length < Math.max(1, settings.loops - 1)) return undefined;
  // A vault joins only a hall with no other dead end, because one socket would open both doors.
  const hosts = (): BareRoom[] =>
    halls.filter((hall) => layout.neighboursOf(hall).every((room) => halls.includes(room)));
  const podBay = layout.attachRoom(5, random.between(4, 5), halls);
  if (!podBay) return undefined;
  const vaults: BareRoom[] = [];
  for (let left = random.pick(settings.vaults); left > 0; left--) {
    const vault = layout.attachRoom(random.between(4, 5), random.between(3, 4), hosts());
    if (!vault) return undefined;
    vaults.push(vault);
  }
  for (const tile of layout.rooms.flatMap(floorOf)) builder.paint(tile, 'plating');
  for (const passage of layout.passages) layPassage(builder, passage, random);
  return { builder, layout, halls, podBay, vaults, loops };
}

function layPassage(builder: MapBuilder, { tiles }: Passage, random: Random): void {
  const short: Terrain[] = ['plating', 'magnet', 'tube', 'tube'];
  const long: Terrain[] = ['magnet', 'tube', 'tube', 'tube'];
  const ground = tiles.length < 3 ? 'plating' : random.pick(tiles.length < 7 ? short : long);
  for (const tile of tiles) {
    builder.paint(tile, ground);
    builder.keepClear(grown(tile, 1));
  }
}
