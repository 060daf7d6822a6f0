import type { Terrain } from '../../terrain.ts';
import { floorOf, type BareRoom } from '../shared/bare-room.ts';
import { grown } from '../../box.ts';
import { RoomLayout } from './room-layout.ts';
import type { Passage } from './passage.ts';
import type { Random } from '../../random.ts';
import type { DifficultySettings } from './difficulty-settings.ts';
import { MapBuilder } from '../shared/map-builder.ts';

/** A station in the making. */
export interface Hull {
  readonly sheet: MapBuilder;
  readonly layout: RoomLayout;
  readonly halls: readonly BareRoom[];
  readonly podBay: BareRoom;
  readonly vaults: readonly BareRoom[];
  /** Passages that the station would hold together without. */
  readonly loops: readonly Passage[];
}

/** Bare floors and passages. Undefined if the bays did not all fit. */
export function buildHull(recipe: DifficultySettings, random: Random): Hull | undefined {
  const sheet = new MapBuilder(recipe.width, recipe.height);
  const layout = new RoomLayout(grown(sheet, -1), random);
  // One great hall, so that the station has a heart.
  layout.dock(random.between(7, 10), random.between(5, 7), []);
  for (let left = random.pick(recipe.halls) - 1; left > 0; left--) {
    if (!layout.dock(random.between(5, 8), random.between(3, 5), layout.bays)) return undefined;
  }
  const halls = [...layout.bays];
  const loops = layout.addLoops(recipe.loops);
  if (loops.length < Math.max(1, recipe.loops - 1)) return undefined;
  // Two doors on one socket would be one job.
  const hosts = (): BareRoom[] =>
    halls.filter((hall) => layout.neighboursOf(hall).every((bay) => halls.includes(bay)));
  const podBay = layout.dock(5, random.between(4, 5), halls);
  if (!podBay) return undefined;
  const vaults: BareRoom[] = [];
  for (let left = random.pick(recipe.vaults); left > 0; left--) {
    const vault = layout.dock(random.between(4, 5), random.between(3, 4), hosts());
    if (!vault) return undefined;
    vaults.push(vault);
  }
  for (const tile of layout.bays.flatMap(floorOf)) sheet.paint(tile, 'plating');
  for (const passage of layout.passages) layPassage(sheet, passage, random);
  return { sheet, layout, halls, podBay, vaults, loops };
}

function layPassage(sheet: MapBuilder, { tiles }: Passage, random: Random): void {
  const short: Terrain[] = ['plating', 'magnet', 'tube', 'tube'];
  const long: Terrain[] = ['magnet', 'tube', 'tube', 'tube'];
  const ground = tiles.length < 3 ? 'plating' : random.pick(tiles.length < 7 ? short : long);
  for (const tile of tiles) {
    sheet.paint(tile, ground);
    sheet.keepClear(grown(tile, 1));
  }
}
