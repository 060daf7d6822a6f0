import type { Moment } from '../../sim/puzzle/moment.ts';
import { toTicks } from '../../station/ticks.ts';
import type { Station } from '../../station/station.ts';
import { byId, formatAir, setText } from '../dom.ts';
import { capitalised } from '../text-format.ts';

/** Below this share of the most that has been held, the air is shown as low. */
const LOW_AIR_SHARE = 0.2;

/** The air left and used, what the astronaut holds, and who is aboard. */
export class AirGauge {
  private readonly panel = byId('gauges');
  private readonly bar = byId('bar');
  private readonly caption = this.panel.querySelector('.eyebrow')!;
  /** The most air that has been held, in ticks. */
  private peakAir: number;
  /** The bar has room for a canister from the start, so that taking one does not change its scale. */
  private readonly capacity: number;

  constructor(
    private readonly station: Station,
    private readonly showsPar: boolean,
  ) {
    const { fixtures, level } = station;
    const hasCanister = fixtures.some(({ kind }) => kind === 'canister');
    this.peakAir = toTicks(level.air ?? Infinity);
    this.capacity = this.peakAir + (hasCanister ? toTicks(level.canisterAir) : 0);
    this.panel.hidden = this.peakAir === Infinity;
  }

  /** `after` is how the previewed move would leave things. */
  show(now: Moment, after: Moment | undefined, isEdited: boolean): void {
    if (this.panel.hidden) return;
    const { par } = this.station.level;
    const air = Math.max(0, now.air);
    const airAfter = Math.max(0, after?.air ?? air);
    // A canister refills only after the trip to it is paid for.
    const lowest = Math.max(0, air - ((after?.used ?? now.used) - now.used));
    this.peakAir = Math.max(this.peakAir, air);
    const full = Math.max(this.peakAir, this.capacity);
    for (const [name, ticks] of Object.entries({ air, kept: lowest, after: airAfter }))
      this.bar.style.setProperty(`--${name}`, (ticks / full).toFixed(4));
    const isLow = this.panel.classList.toggle('low', airAfter < LOW_AIR_SHARE * this.peakAir);
    setText(this.caption, now.air < 0 ? 'Out of air' : isLow ? 'Low air' : 'Air');
    setText(byId('air'), formatAir(air) + (airAfter === air ? '' : ` › ${formatAir(airAfter)}`));
    const parNote = isEdited
      ? ' · Edited: no medal'
      : par && this.showsPar
        ? ` · Par ${formatAir(toTicks(par))}`
        : '';
    setText(byId('used'), `Used ${formatAir(now.used + Math.min(0, now.air))}${parNote}`);
    const [held, item] = [byId('held'), now.carrying ? capitalised(now.carrying) : ''];
    setText(held, item && `${item} in hand`);
    // A small screen shows this one word in its place.
    if (held.dataset.item !== item) held.dataset.item = item;
    const aboard = now.crew.filter(({ status }) => status === 'aboard').length;
    setText(byId('aboard'), now.crew.length > 0 ? `Crew ${aboard}/${now.crew.length}` : '');
  }
}
