import type { Moment } from '../../sim/puzzle/moment.ts';
import type { Station } from '../../station/station.ts';
import { EARLY, LATE, TERRAIN } from '../../station/terrain.ts';
import { PALETTE } from '../art/palette.ts';
import { shard } from '../art/sprites/hazards.ts';
import { outline, WARNING } from '../art/sprites/markers.ts';
import { janitor } from '../art/sprites/janitor.ts';
import { suit } from '../art/sprites/suit.ts';
import type { Stage } from '../shared/stage.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';
import { halfAt, periodsAt } from './radiation-view.ts';
import { LIMP_ANGLE } from '../shared/suit-view.ts';

const AWAKE = outline(suit(0, 'afloat'), PALETTE.crew);
const DEAD = outline(suit(0, 'limp'), PALETTE.danger);

/** Outlines that show where the crew, the Janitor, debris and radiation will be when a previewed move ends. */
export class PreviewGhosts {
  private readonly crew: readonly StageSprite[];
  private readonly janitor: StageSprite | undefined;
  private readonly debris: readonly StageSprite[];
  /** By cell. */
  private readonly warnings = new Map<number, StageSprite>();

  constructor(
    { actorLayer }: Stage,
    private readonly station: Station,
  ) {
    this.crew = station.fixtures
      .filter(({ kind }) => kind === 'sleeper')
      .map(() => new StageSprite(actorLayer, AWAKE, DEPTH.ghost));
    if (station.janitor !== undefined)
      this.janitor = new StageSprite(
        actorLayer,
        outline(janitor('keen'), PALETTE.janitor),
        DEPTH.ghost,
      );
    this.debris = station.debris.map(
      (_, i) => new StageSprite(actorLayer, outline(shard(i), '#ffb0b3'), DEPTH.ghost),
    );
    station.terrain.forEach((_, cell) => {
      const { hot } = TERRAIN[station.terrainOn(cell)];
      if (hot !== EARLY && hot !== LATE) return;
      this.warnings.set(cell, new StageSprite(actorLayer, WARNING, DEPTH.ghost));
    });
    this.show(undefined);
  }

  /** With no moment, shows nothing. */
  show(moment: Moment | undefined): void {
    const { station } = this;
    this.janitor?.setVisible(moment !== undefined);
    if (!moment) {
      for (const ghost of [...this.crew, ...this.debris, ...this.warnings.values()])
        ghost.setVisible(false);
      return;
    }
    moment.crew.forEach(({ x, y, status }, i) => {
      const isDead = status === 'dead';
      this.crew[i]
        .setSprite(isDead ? DEAD : AWAKE)
        .placeUpright({ x, y }, 1, isDead ? LIMP_ANGLE : 0)
        .setVisible(isDead || status === 'awake');
    });
    this.janitor?.placeUpright(moment.janitor!);
    const periods = periodsAt(station, moment.clock);
    this.debris.forEach((ghost, i) =>
      ghost.placeUpright(station.debris[i].positionAt(periods)).setVisible(true),
    );
    const half = halfAt(station, moment.clock);
    for (const [cell, warning] of this.warnings)
      warning
        .placeUpright(warning.scene.viewport.beside(station.centreOf(cell), 0.28, -0.28))
        .setVisible(TERRAIN[station.terrainOn(cell)].hot === half);
  }
}
