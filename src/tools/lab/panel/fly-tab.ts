import { setText } from '../../../ui/dom.ts';
import { HANDLING } from '../../../view/shared/motion/speed-profile.ts';
import type { Grid } from '../../../pathfinding/index.ts';
import type { RouteMethod } from '../../../sim/puzzle/route-planner.ts';
import { SliderField } from '../../console/number-field.ts';
import type { LabState } from '../lab-state.ts';
import { LAYERS, withSwitchesApplied } from '../maps/lab-map.ts';
import { memo } from '../memo.ts';
import {
  METHOD_DESCRIPTIONS,
  METHODS,
  whyUnsupported,
  type MethodName,
} from '../search/methods.ts';
import { RANGES } from '../lab-setup.ts';
import { build } from '../maps/map-data.ts';
import { stationMap } from '../maps/station-map.ts';
import { runnerFor } from '../search/runners.ts';
import { bind, note, place, type PaneContainer } from './widgets.ts';

const OWN = 'Dijkstra over place and time. Click the station to fly.';
const IN_ROAM =
  'In Free roam every route comes from the navigation service and the world’s clock sets the speed, so these work only in a level.';

const SLIDERS = [
  ['cruise', 'Speed'],
  ['acceleration', 'Acceleration'],
  ['turnRate', 'Turn rate'],
] as const;

/** How the astronaut chooses a route, and how it handles on the way. */
export class FlyTab {
  private readonly status = note();
  private readonly sliders: SliderField<(typeof SLIDERS)[number][0]>[];

  private readonly pilot = memo(
    () => {
      const setup = this.labState.stationSetup;
      const switches = [setup.diagonals, setup.terrain, ...LAYERS.map((layer) => setup[layer])];
      // Setting the method also redraws the shown route, which is needed when the smoothing or the
      // radius changes.
      return [setup.pilot, setup.turnPenalty, ...switches, HANDLING.smoothing, HANDLING.radius];
    },
    () => {
      const { host, setup } = this.labState;
      const pilot =
        setup.pilot === 'own' ? undefined : astronautMethodFor(this.labState, setup.pilot);
      host.useMethod?.(pilot?.method);
      return pilot;
    },
  );

  constructor(
    container: PaneContainer,
    private readonly labState: LabState,
  ) {
    const { host, setup } = labState;
    const options = [
      { text: 'The game’s own', value: 'own' },
      ...METHODS.map((value) => ({ text: METHOD_DESCRIPTIONS[value][0], value })),
    ];
    const disabled = !host.useMethod;
    bind(container, setup, 'pilot', 'Astronaut’s method', { options, disabled });
    place(container, this.status);
    this.sliders = SLIDERS.map(
      ([key, label]) =>
        new SliderField(container, HANDLING, key, {
          ...RANGES[key],
          label,
          disabled,
          closing: host.closing,
        }),
    );
    place(
      container,
      note('In tiles, seconds and radians. They change how a move looks, not its cost.'),
    );
    const standard = { ...HANDLING };
    host.closing.addEventListener('abort', () => Object.assign(HANDLING, standard));
  }

  update(): void {
    const { host, setup } = this.labState;
    for (const slider of this.sliders) slider.refresh();
    if (!host.useMethod) return setText(this.status, IN_ROAM);
    const refusal = this.pilot()?.refusal();
    if (setup.pilot === 'own') return setText(this.status, OWN);
    setText(
      this.status,
      refusal
        ? `${refusal}. The game’s own method is used instead.`
        : 'It follows the Rules below. Click the station to fly. The run earns no medal.',
    );
  }
}

/** Routes the astronaut by one of the lab's methods, under the lab's switches. */
function astronautMethodFor(
  { host, stationSetup: setup }: LabState,
  name: MethodName,
): { readonly method: RouteMethod; readonly refusal: () => string | undefined } {
  let grid: Grid = host.grid;
  const prepared = memo(
    () => [grid, grid.editLog.revision],
    () => {
      const map = build(withSwitchesApplied(stationMap(host, grid, 0, 0), setup));
      const refusal = whyUnsupported(name, map, setup.turnPenalty);
      return { refusal, runner: refusal ? undefined : runnerFor(name, map, setup.turnPenalty) };
    },
  );
  return {
    method(powered, start, goal) {
      grid = powered;
      return prepared().runner?.explain(start, goal).cells ?? [];
    },
    refusal: () => prepared().refusal,
  };
}
