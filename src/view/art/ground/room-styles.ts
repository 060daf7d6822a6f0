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
  readonly machines: MachinePainter;
  readonly marking: Marking;
  readonly hanging: Hanging;
  readonly belongings: readonly DroppedItem[];
}

type Style = Omit<Furnishings, 'machines'>;

const GARDEN: Style = {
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
const CONTROL_ROOM: Style = {
  finish: 'carpet',
  marking: compassRose,
  hanging: monitors,
  belongings: [paperPlane, photograph],
};
const LIVING_ROOM: Style = {
  finish: 'boards',
  marking: rug,
  hanging: pinboard,
  belongings: [slippers, bear, photograph],
};
const BEDROOM: Style = {
  finish: 'rivets',
  marking: landingCircle,
  hanging: toolRack,
  belongings: [spanner, paperPlane],
};

export const ROOM_STYLES: Record<RoomStyle, Furnishings> = {
  passage: { ...ENGINE, machines: paintPump },
  cryo: {
    ...CLEAN,
    machines: paintCryoPods,
    marking: snowflake,
    belongings: [slippers, photograph, bear],
  },
  garden: { ...GARDEN, machines: paintPlanter },
  orchard: { ...GARDEN, machines: paintTrees },
  algae: { ...GARDEN, machines: paintVats, marking: conduits },
  reactor: { ...ENGINE, machines: paintReactor },
  pumps: { ...ENGINE, machines: paintPump },
  turbines: { ...ENGINE, machines: paintTurbine },
  batteries: { ...ENGINE, machines: paintAccumulators, hanging: monitors },
  tanks: { ...ENGINE, machines: paintCisterns, finish: 'rivets' },
  cargo: { ...STORE, machines: paintCrates },
  pantry: { ...STORE, machines: paintLarder, finish: 'tiles' },
  lab: { ...CLEAN, machines: paintLabBench },
  clinic: { ...CLEAN, machines: paintSickbed, marking: cross, belongings: [slippers, bear] },
  workshop: { ...BEDROOM, machines: paintWorkbench, marking: loadingBays },
  bridge: { ...CONTROL_ROOM, machines: paintConsole },
  radio: { ...CONTROL_ROOM, machines: paintRadios, marking: ripples },
  observatory: { ...CONTROL_ROOM, machines: paintTelescope, marking: orrery },
  quarters: { ...LIVING_ROOM, machines: paintBunk },
  library: { ...LIVING_ROOM, machines: paintBookcase, belongings: [book, paperPlane, book] },
  mess: { ...LIVING_ROOM, machines: paintTable, belongings: [mug, paperPlane] },
  galley: {
    ...LIVING_ROOM,
    machines: paintRange,
    finish: 'tiles',
    marking: puddle,
    belongings: [mug],
  },
  laundry: {
    ...LIVING_ROOM,
    machines: paintWashers,
    finish: 'tiles',
    marking: puddle,
    hanging: pipework,
  },
  dock: { ...BEDROOM, machines: paintFuelTanks },
  hangar: { ...BEDROOM, machines: paintTug },
  airlock: { ...STORE, machines: paintSuitLockers, finish: 'tread' },
};
