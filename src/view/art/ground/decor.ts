import type { RoomKind } from '../../../station/room.ts';
import type { Theme } from '../../../station/theme.ts';
import { blend, rgbOf, type Rgb } from '../bitmap.ts';
import {
  bear,
  book,
  leaves,
  mug,
  paperPlane,
  photograph,
  slippers,
  spanner,
  type Belonging,
} from './dressing/belongings.ts';
import {
  BOARDS,
  CARPET,
  ENAMEL,
  RIVETS,
  TILES,
  TREAD,
  TURF,
  type Finish,
} from './dressing/finishes.ts';
import {
  lockers,
  monitors,
  pinboard,
  pipework,
  toolRack,
  vines,
  type Hanging,
} from './dressing/hangings.ts';
import {
  atom,
  compassRose,
  conduits,
  cross,
  gardenPath,
  landingCircle,
  loadingBays,
  orrery,
  rug,
  snowflake,
  type Marking,
} from './dressing/markings.ts';
import type { Gear } from './gear/gear.ts';
import { paintPlanter, paintTrees, paintVats } from './gear/growing.ts';
import {
  paintBookcase,
  paintLarder,
  paintRange,
  paintTable,
  paintWashers,
} from './gear/household.ts';
import {
  paintHelmetRack,
  paintRadios,
  paintSickbed,
  paintTelescope,
  paintTug,
  paintWorkbench,
} from './gear/instruments.ts';
import { paintBunk, paintCryoPods, paintLabBench } from './gear/living.ts';
import { paintAccumulators, paintCisterns, paintPump, paintTurbine } from './gear/plant.ts';
import { paintConsole, paintCrates, paintFuelTanks, paintReactor } from './gear/working.ts';
import { LIVERIES } from './liveries.ts';

/** How a tile is furnished: as its room, or as a passage between rooms. */
export type Decor = RoomKind | 'passage';

interface Furnishings {
  readonly finish: Finish;
  readonly gear: Gear;
  readonly marking: Marking;
  readonly hanging: Hanging;
  readonly belongings: readonly Belonging[];
}

type Style = Omit<Furnishings, 'gear'>;

const GREEN: Style = {
  finish: TURF,
  marking: gardenPath,
  hanging: vines,
  belongings: [leaves, book, leaves],
};
const ENGINE: Style = {
  finish: TREAD,
  marking: conduits,
  hanging: pipework,
  belongings: [spanner, spanner],
};
const STORE: Style = {
  finish: RIVETS,
  marking: loadingBays,
  hanging: lockers,
  belongings: [spanner, paperPlane],
};
const CLEAN: Style = {
  finish: ENAMEL,
  marking: atom,
  hanging: monitors,
  belongings: [book, photograph],
};
const WATCH: Style = {
  finish: CARPET,
  marking: compassRose,
  hanging: monitors,
  belongings: [paperPlane, photograph],
};
const HOMELY: Style = {
  finish: BOARDS,
  marking: rug,
  hanging: pinboard,
  belongings: [slippers, bear, photograph],
};
const BERTH: Style = {
  finish: RIVETS,
  marking: landingCircle,
  hanging: toolRack,
  belongings: [spanner, paperPlane],
};

export const DECOR: Record<Decor, Furnishings> = {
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
  tanks: { ...ENGINE, gear: paintCisterns, finish: RIVETS },
  cargo: { ...STORE, gear: paintCrates },
  pantry: { ...STORE, gear: paintLarder, finish: TILES },
  lab: { ...CLEAN, gear: paintLabBench },
  clinic: { ...CLEAN, gear: paintSickbed, marking: cross, belongings: [slippers, bear] },
  workshop: { ...BERTH, gear: paintWorkbench, marking: loadingBays },
  bridge: { ...WATCH, gear: paintConsole },
  radio: { ...WATCH, gear: paintRadios },
  observatory: { ...WATCH, gear: paintTelescope, marking: orrery },
  quarters: { ...HOMELY, gear: paintBunk },
  library: { ...HOMELY, gear: paintBookcase, belongings: [book, paperPlane, book] },
  mess: { ...HOMELY, gear: paintTable, belongings: [mug, paperPlane] },
  galley: { ...HOMELY, gear: paintRange, finish: TILES, belongings: [mug] },
  laundry: { ...HOMELY, gear: paintWashers, finish: TILES, hanging: pipework },
  dock: { ...BERTH, gear: paintFuelTanks },
  hangar: { ...BERTH, gear: paintTug },
  airlock: { ...STORE, gear: paintHelmetRack, finish: TREAD },
};

/** How far a floor leans toward its theme's colour. */
const THEME_SHARE = 0.3;

export function floorColour(theme: Theme, decor: Decor): Rgb {
  return blend(rgbOf(DECOR[decor].finish.tint), rgbOf(LIVERIES[theme].floor), THEME_SHARE);
}
