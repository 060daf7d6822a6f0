import { toTicks } from '../../station/ticks.ts';
import type { Station } from '../../station/station.ts';
import { EARLY, LATE } from '../../station/terrain.ts';
import { PALETTE } from '../art/palette.ts';
import { dial, radiation, SCRUBBED } from '../art/sprites/hazards.ts';
import { glow } from '../art/sprites/sprite.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import { Fader } from '../shared/fader.ts';
import type { ViewFrame, Removable } from './animated-view.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';

const DIAL_STEPS = 16;

/** How many periods of debris and pulses have gone by. */
export function periodsAt(station: Station, clock: number): number {
  return clock / toTicks(station.level.period);
}

/** Which half of the period it is: EARLY or LATE. */
export function halfAt(station: Station, clock: number): number {
  return periodsAt(station, clock) % 1 < 0.5 ? EARLY : LATE;
}

/**
 * One tile of radiation. A pulsing tile has a dial that counts down until it next turns on or off.
 */
export class RadiationView implements Removable {
  private readonly haze: StageSprite;
  private readonly heat: StageSprite;
  private readonly pulse: { readonly symbol: StageSprite; readonly dial: StageSprite } | undefined;
  private readonly scrubbed: StageSprite | undefined;
  private readonly fader = new Fader(0.08);

  /** `hot` is the halves of the period in which it burns. */
  constructor(
    scene: SpriteScene,
    private readonly station: Station,
    private readonly cell: number,
    private readonly hot: number,
  ) {
    const centre = station.centreOf(cell);
    const isSteady = hot === (EARLY | LATE);
    this.haze = new StageSprite(scene, glow(PALETTE.radiation, 2), DEPTH.glow, centre);
    this.heat = new StageSprite(scene, radiation(isSteady ? 'steady' : 'hot'), DEPTH.floor, centre);
    if (isSteady && station.janitor !== undefined)
      this.scrubbed = new StageSprite(scene, SCRUBBED, DEPTH.floor, centre);
    if (isSteady) return;
    this.pulse = {
      symbol: new StageSprite(scene, radiation('cold'), DEPTH.floor, centre),
      dial: new StageSprite(scene, dial(1, true), DEPTH.marking, centre),
    };
  }

  show({
    clock,
    clean,
    seconds,
    age,
  }: Pick<ViewFrame, 'clock' | 'clean' | 'seconds' | 'age'>): void {
    const isHot = (this.hot & halfAt(this.station, clock)) !== 0 && !clean.has(this.cell);
    const heat = this.fader.toward(isHot, seconds);
    const shimmer = Math.sin(2.4 * age + 0.9 * this.heat.x + 1.3 * this.heat.y);
    this.haze.setAlpha(heat * (0.5 + 0.15 * shimmer));
    this.heat.setAlpha(heat * (0.92 + 0.08 * shimmer));
    this.scrubbed?.setAlpha(1 - heat);
    const left = 1 - ((2 * periodsAt(this.station, clock)) % 1);
    for (const sprite of [this.heat, this.pulse?.symbol, this.pulse?.dial])
      sprite?.setRotation(sprite.scene.viewport.upright);
    this.pulse?.symbol.setAlpha(1 - heat);
    this.pulse?.dial.setSprite(dial(Math.ceil(left * DIAL_STEPS) / DIAL_STEPS, isHot));
  }

  destroy(): void {
    for (const sprite of [
      this.haze,
      this.heat,
      this.scrubbed,
      this.pulse?.symbol,
      this.pulse?.dial,
    ])
      sprite?.destroy();
  }
}
