import type { BindingApi } from '@tweakpane/core';
import { HANDLING } from '../../../view/shared/motion/speed-profile.ts';
import { SliderField } from '../../console/number-field.ts';
import type { LabState } from '../lab-state.ts';
import { LAYERS, type CostLayerName } from '../maps/lab-map.ts';
import { RANGES } from '../lab-setup.ts';
import { bind, type PaneContainer } from './widgets.ts';

const LAYER_NAMES: Record<CostLayerName, string> = {
  darkness: 'Darkness',
  radiation: 'Radiation',
  traffic: 'Traffic',
  filter: 'Filter: no tubes',
};

/** The switches that every search of the lab obeys. */
export class RulesPanel {
  private readonly layers: BindingApi[];
  private readonly turnPenalty: SliderField<'turnPenalty'>;
  private readonly radius: SliderField<'radius'>;

  constructor(
    private readonly container: PaneContainer,
    private readonly labState: LabState,
  ) {
    const { setup } = labState;
    const { closing } = labState.host;
    bind(container, setup, 'diagonals', 'Diagonals');
    this.turnPenalty = new SliderField(container, setup, 'turnPenalty', {
      ...RANGES.turnPenalty,
      label: 'Turn penalty',
      closing,
    });
    bind(container, HANDLING, 'smoothing', 'Smoothing');
    this.radius = new SliderField(container, HANDLING, 'radius', {
      ...RANGES.radius,
      label: 'Body radius',
      closing,
    });
    bind(container, setup, 'terrain', 'Terrain prices');
    this.layers = LAYERS.map((layer) => bind(container, setup, layer, LAYER_NAMES[layer]));
  }

  /** Shows or hides the panel. Only the switches that apply to the selected map are shown. */
  show(isWanted: boolean): void {
    if (!isWanted) return void (this.container.hidden = true);
    this.turnPenalty.refresh();
    this.radius.refresh();
    const { ground, layers } = this.labState.labMap();
    this.container.hidden = 'edges' in ground;
    LAYERS.forEach((layer, i) => (this.layers[i].hidden = !layers[layer]));
  }
}
