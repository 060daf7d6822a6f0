import type { RoomKind } from '../../../station/room.ts';
import {
  bear,
  book,
  leaves,
  mug,
  paperPlane,
  photograph,
  slippers,
  spanner,
  type DroppedItem,
} from './decoration/dropped-items.ts';
import type { Finish } from './decoration/floor-finishes.ts';
import {
  lockers,
  monitors,
  pinboard,
  pipework,
  toolRack,
  vines,
  type Hanging,
} from './decoration/wall-hangings.ts';
import {
  atom,
  compassRose,
  conduits,
  cross,
  gardenPath,
  landingCircle,
  loadingBays,
  orrery,
  puddle,
  ripples,
  rug,
  snowflake,
  type Marking,
} from './decoration/floor-markings.ts';
import type { MachinePainter } from './machines/machine-painter.ts';
import { paintPlanter, paintTrees, paintVats } from './machines/plants.ts';
import {
  paintBookcase,
  paintLarder,
  paintRange,
  paintTable,
  paintWashers,
} from './machines/household.ts';
import {
  paintSuitLockers,
  paintRadios,
  paintSickbed,
  paintTelescope,
  paintTug,
  paintWorkbench,
} from './machines/instruments.ts';
import { paintBunk, paintCryoPods, paintLabBench } from './machines/beds-and-benches.ts';
import {
  paintAccumulators,
  paintCisterns,
  paintPump,
  paintTurbine,
} from './machines/pumps-and-power.ts';
import { paintConsole, paintCrates, paintFuelTanks, paintReactor } from './machines/industrial.ts';

/** How a tile is furnished: as its room, or as a passage between rooms. */
export type RoomStyle = RoomKind | 'passage';

interface Furnishings {
  readonly finish: Finish;
  readonly gear: MachinePainter;
  readonly marking: Marking;
  readonly hanging: Hanging;
  readonly belongings: readonly DroppedItem[];
}

type Style = Omit<Furnishings, 'gear'>;

const GREEN: Style = {
  finish: 'turf',
  marking: gardenPath,
  hanging: vines,
  belongings: [leaves, book, leaves],
};
const ENGINE: Style = {
  finish: 'tread',
  marking: conduits,
  hanging: pipework,
  belongings: [spanner, spanner],
};
const STORE: Style = {
  finish: 'rivets',
  marking: loadingBays,
  hanging: lockers,
  belongings: [spanner, paperPlane],
};
const CLEAN: Style = {
  finish: 'enamel',
  marking: atom,
  hanging: monitors,
  belongings: [book, photograph],
};
const WATCH: Style = {
  finish: 'carpet',
  marking: compassRose,
  hanging: monitors,
  belongings: [paperPlane, photograph],
};
const HOMELY: Style = {
  finish: 'boards',
  marking: rug,
  hanging: pinboard,
  belongings: [slippers, bear, photograph],
};
const BERTH: Style = {
  finish: 'rivets',
  marking: landingCircle,
  hanging: toolRack,
  belongings: [spanner, paperPlane],
};

export const ROOM_STYLES: Record<RoomStyle, Furnishings> = {
  passage: { ...ENGINE, gear: paintPump },
  cryo: {
    ...CLEAN,
    gear: paintCryoPods,
    marking: snowflake,
    belongings: [slippers, photograph, bear],
  },
  garden: { ...GREEN, gear: paintPlanter },
  orchard: { ...GREEN, gear: paintTrees },
  algae: { ...GREEN, gear: paintVats, marking: conduits },
  reactor: { ...ENGINE, gear: paintReactor },
  pumps: { ...ENGINE, gear: paintPump },
  turbines: { ...ENGINE, gear: paintTurbine },
  batteries: { ...ENGINE, gear: paintAccumulators, hanging: monitors },
  tanks: { ...ENGINE, gear: paintCisterns, finish: 'rivets' },
  cargo: { ...STORE, gear: paintCrates },
  pantry: { ...STORE, gear: paintLarder, finish: 'tiles' },
  lab: { ...CLEAN, gear: paintLabBench },
  clinic: { ...CLEAN, gear: paintSickbed, marking: cross, belongings: [slippers, bear] },
  workshop: { ...BERTH, gear: paintWorkbench, marking: loadingBays },
  bridge: { ...WATCH, gear: paintConsole },
  radio: { ...WATCH, gear: paintRadios, marking: ripples },
  observatory: { ...WATCH, gear: paintTelescope, marking: orrery },
  quarters: { ...HOMELY, gear: paintBunk },
  library: { ...HOMELY, gear: paintBookcase, belongings: [book, paperPlane, book] },
  mess: { ...HOMELY, gear: paintTable, belongings: [mug, paperPlane] },
  galley: { ...HOMELY, gear: paintRange, finish: 'tiles', marking: puddle, belongings: [mug] },
  laundry: { ...HOMELY, gear: paintWashers, finish: 'tiles', marking: puddle, hanging: pipework },
  dock: { ...BERTH, gear: paintFuelTanks },
  hangar: { ...BERTH, gear: paintTug },
  airlock: { ...STORE, gear: paintSuitLockers, finish: 'tread' },
};
