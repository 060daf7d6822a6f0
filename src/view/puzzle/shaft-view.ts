import type { Shaft } from '../../station/tile-map.ts';
import type { Station } from '../../station/station.ts';
import { PALETTE } from '../art/palette.ts';
import { LADDER, lift } from '../art/sprites/doors-fans-and-shafts.ts';
import { tag } from '../art/sprites/markers.ts';
import { glow } from '../art/sprites/sprite.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import { createWires } from './wires.ts';
import type { ViewFrame, AnimatedView } from './animated-view.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';

/**
 * The two ends of a ladder or a lift. A letter pairs them, since a line from deck to deck would look
 * joined to every room that it crossed.
 */
export class ShaftView implements AnimatedView {
  private readonly ends: readonly StageSprite[];
  private readonly glows: StageSprite[] = [];
  private readonly letters: readonly StageSprite[];
  private readonly wires: AnimatedView[] = [];

  constructor(
    scene: SpriteScene,
    private readonly station: Station,
    private readonly shaft: Shaft,
  ) {
    const { kind, top, bottom } = shaft;
    const letter = String.fromCharCode(65 + (station.shafts.indexOf(shaft) % 26));
    const sprite = tag(letter, kind === 'lift' ? PALETTE.power : '#dde5f4');
    this.letters = [top, bottom].map(() => new StageSprite(scene, sprite, DEPTH.label));
    this.ends = [top, bottom].map((cell) => {
      const centre = station.centreOf(cell);
      if (kind === 'ladder') return new StageSprite(scene, LADDER, DEPTH.fitting, centre);
      this.wires.push(...createWires(scene, station, cell, station.wiring.socketsAt(cell)));
      this.glows.push(new StageSprite(scene, glow(PALETTE.power, 2.2), DEPTH.glow, centre));
      return new StageSprite(scene, lift(false), DEPTH.fitting, centre);
    });
  }

  show(frame: ViewFrame): void {
    const { station, shaft } = this;
    const runs = station.wiring.runs(shaft, frame.power);
    if (shaft.kind === 'lift') for (const end of this.ends) end.setSprite(lift(runs));
    for (const light of this.glows) light.setAlpha(runs ? 0.6 : 0);
    for (const wire of this.wires) wire.show(frame);
    this.letters.forEach((letter, i) => {
      // A landing may end two shafts, so the one that leads down has its letter below.
      const corner = letter.scene.viewport.beside(this.ends[i], 0.55, i === 0 ? 0.55 : -0.55);
      letter.placeUpright(corner);
    });
  }
}
