import type Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import type { Shaft } from '../../station/blueprint.ts';
import type { Station } from '../../station/station.ts';
import { PALETTE } from '../art/palette.ts';
import { tag } from '../art/things/marks.ts';
import { LADDER, lift, shaftLine } from '../art/things/passages.ts';
import { glow } from '../art/things/sprite.ts';
import { layCables } from './cable.ts';
import type { Beat, Living } from './living.ts';
import { DEPTH, Prop } from './prop.ts';

/** The tiles of open space that a deck's label needs. */
const LABEL_TILES = [-1, 0, 1];

/** The two ends of a ladder or a lift, and the line that joins them from deck to deck. */
export class ShaftLife implements Living {
  private readonly ends: readonly Prop[];
  private readonly glows: Prop[] = [];
  private readonly line: Prop[] = [];
  private readonly cables: Living[] = [];

  constructor(
    scene: Phaser.Scene,
    private readonly station: Station,
    private readonly shaft: Shaft,
  ) {
    const { kind, top, bottom } = shaft;
    for (let cell = top + station.width; cell < bottom; cell += station.width) {
      this.line.push(new Prop(scene, shaftLine(kind), DEPTH.glow, station.centreOf(cell)));
    }
    this.ends = [top, bottom].map((cell) => {
      const centre = station.centreOf(cell);
      if (kind === 'ladder') return new Prop(scene, LADDER, DEPTH.fitting, centre);
      this.cables.push(...layCables(scene, station, cell, station.wiring.socketsAt(cell)));
      this.glows.push(new Prop(scene, glow(PALETTE.power, 2.2), DEPTH.glow, centre));
      return new Prop(scene, lift(false), DEPTH.fitting, centre);
    });
  }

  show(beat: Beat): void {
    const { station, shaft } = this;
    const runs = station.wiring.runs(shaft, beat.power);
    if (shaft.kind === 'lift') for (const end of this.ends) end.wear(lift(runs));
    for (const light of this.glows) light.setAlpha(runs ? 0.6 : 0);
    for (const cable of this.cables) cable.show(beat);
    // Over a deck the line is only a hint, so that nobody takes it for something on the floor.
    for (const piece of this.line) {
      piece.setAlpha(
        (station.terrainAt(piece.x, piece.y) === 'space' ? 0.55 : 0.16) * (runs ? 1 : 0.5),
      );
    }
  }
}

export function labelDecks(scene: Phaser.Scene, station: Station): void {
  const { decks } = station.level;
  if (decks.length === 1) return;
  decks.forEach((_, deck) => {
    const label = tag(`DECK ${deck + 1}`, '#b4c3e4');
    new Prop(scene, label, DEPTH.fitting, labelSpot(station, deck * station.deckHeight)).grow(1.25);
  });
}

/** Open space at the left of a deck's first rows, or else just above them. */
function labelSpot(station: Station, top: number): Point {
  const x = 1.5;
  const rows = [top + 0.5, top + 1.5];
  const y = rows.find((row) =>
    LABEL_TILES.every((dx) => station.terrainAt(x + dx, row) === 'space'),
  );
  if (y !== undefined) return { x, y };
  // Above the first deck is the HUD.
  return top === 0 ? { x: -1.3, y: 0.5 } : { x, y: top - 0.45 };
}
