import type { BindingApi } from '@tweakpane/core';
import { HANDLING } from '../../../view/motion/speed.ts';
import type { Bench } from '../bench.ts';
import { LAYERS, type Layer } from '../maps/board.ts';
import { RANGES } from '../setup.ts';
import { bind, type Rack } from './widgets.ts';

const LAYER_NAMES: Record<Layer, string> = {
  darkness: 'Darkness',
  radiation: 'Radiation',
  traffic: 'Traffic',
  filter: 'Filter: no tubes',
};

/** The switches that every search of the lab obeys. */
export class RulesPanel {
  private readonly layers: BindingApi[];

  constructor(
    private readonly rack: Rack,
    private readonly bench: Bench,
  ) {
    const { setup } = bench;
    bind(rack, setup, 'diagonals', 'Diagonals');
    bind(rack, setup, 'turnPenalty', 'Turn penalty', RANGES.turnPenalty);
    bind(rack, HANDLING, 'smoothing', 'Smoothing');
    bind(rack, HANDLING, 'radius', 'Body radius', RANGES.radius);
    bind(rack, setup, 'terrain', 'Terrain prices');
    this.layers = LAYERS.map((layer) => bind(rack, setup, layer, LAYER_NAMES[layer]));
  }

  /** Offers only what the map on the bench has. */
  show(isWanted: boolean): void {
    if (!isWanted) return void (this.rack.hidden = true);
    const { ground, layers } = this.bench.board();
    this.rack.hidden = 'edges' in ground;
    LAYERS.forEach((layer, i) => (this.layers[i].hidden = !layers[layer]));
  }
}
