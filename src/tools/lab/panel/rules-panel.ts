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
    private readonly rack: PaneContainer,
    private readonly bench: LabState,
  ) {
    const { setup } = bench;
    const { closing } = bench.host;
    bind(rack, setup, 'diagonals', 'Diagonals');
    this.turnPenalty = new SliderField(rack, setup, 'turnPenalty', {
      ...RANGES.turnPenalty,
      label: 'Turn penalty',
      closing,
    });
    bind(rack, HANDLING, 'smoothing', 'Smoothing');
    this.radius = new SliderField(rack, HANDLING, 'radius', {
      ...RANGES.radius,
      label: 'Body radius',
      closing,
    });
    bind(rack, setup, 'terrain', 'Terrain prices');
    this.layers = LAYERS.map((layer) => bind(rack, setup, layer, LAYER_NAMES[layer]));
  }

  /** Offers only what the map on the bench has. */
  show(isWanted: boolean): void {
    if (!isWanted) return void (this.rack.hidden = true);
    this.turnPenalty.refresh();
    this.radius.refresh();
    const { ground, layers } = this.bench.board();
    this.rack.hidden = 'edges' in ground;
    LAYERS.forEach((layer, i) => (this.layers[i].hidden = !layers[layer]));
  }
}
