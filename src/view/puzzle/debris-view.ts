import type { Debris } from '../../station/debris.ts';
import type { Station } from '../../station/station.ts';
import { PALETTE } from '../art/palette.ts';
import { DEBRIS_ARROW, shard, SWEPT, TRACK } from '../art/sprites/hazards.ts';
import { SHADE } from '../art/sprites/markers.ts';
import { glow } from '../art/sprites/sprite.ts';
import { idle } from '../shared/motion/reduced-motion.ts';
import { bearing } from '../shared/motion/speed-profile.ts';
import type { Stage } from '../shared/stage.ts';
import type { ViewFrame, AnimatedView } from './animated-view.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';
import { periodsAt } from './radiation-view.ts';

/** Draws every track once, however many pieces share it. Only one-way stretches have arrows. */
export function layTracks({ stationLayer }: Stage, station: Station): void {
  const steps = new Map<string, readonly [from: number, to: number]>();
  for (const { tiles } of station.debris) {
    const cells = tiles.map(({ x, y }) => station.cellAt(x, y)!);
    cells.forEach((from, i) => {
      const to = cells[(i + 1) % cells.length];
      steps.set(`${from} ${to}`, [from, to]);
    });
  }
  for (const cell of new Set([...steps.values()].flat())) {
    // Any other ground has a pattern of its own, which the stain would hide.
    if (station.terrainOn(cell) === 'plating')
      new StageSprite(stationLayer, SWEPT, DEPTH.glow, station.centreOf(cell));
  }
  for (const [from, to] of steps.values()) {
    const isTwoWay = steps.has(`${to} ${from}`);
    if (isTwoWay && from > to) continue;
    const [start, end] = [station.centreOf(from), station.centreOf(to)];
    const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    const marks = isTwoWay || (start.x + start.y) % 2 ? [TRACK] : [TRACK, DEBRIS_ARROW];
    for (const mark of marks) {
      new StageSprite(stationLayer, mark, DEPTH.marking, middle)
        .setRotation(bearing(start, end))
        .setAlpha(0.8);
    }
  }
}

/** One piece of debris, tumbling, with an arrow ahead of it. */
export class DebrisView implements AnimatedView {
  private readonly glow: StageSprite;
  private readonly shade: StageSprite;
  private readonly arrow: StageSprite;
  private readonly shard: StageSprite;

  constructor(
    { actorLayer }: Stage,
    private readonly station: Station,
    private readonly debris: Debris,
    variant: number,
  ) {
    this.glow = new StageSprite(actorLayer, glow(PALETTE.danger, 1.7), DEPTH.halo).setAlpha(0.6);
    this.shade = new StageSprite(actorLayer, SHADE, DEPTH.halo);
    this.arrow = new StageSprite(actorLayer, DEBRIS_ARROW, DEPTH.debris);
    this.shard = new StageSprite(actorLayer, shard(variant), DEPTH.debris);
  }

  show({ clock, age }: ViewFrame): void {
    const periods = periodsAt(this.station, clock);
    const at = this.debris.positionAt(periods);
    const course = bearing(at, this.debris.positionAt(periods + 1e-4));
    const { legibilityScale } = this.shard;
    const lead = legibilityScale * (0.54 + 0.03 * Math.sin(5 * age));
    this.glow.copyPosition(at);
    this.shade.placeUpright(at, 0.65);
    this.shard.placeUpright(at, 1, 0.7 * age + idle(20 * periods));
    this.arrow
      .setPosition(at.x + lead * Math.cos(course), at.y + lead * Math.sin(course))
      .setRotation(course)
      .setRelativeSize(1.35 * legibilityScale);
  }
}
