import type { Moment } from '../../sim/puzzle/moment.ts';
import { TICKS_PER_COST } from '../../station/ticks.ts';
import type { Station } from '../../station/station.ts';
import { AstronautView } from '../../view/shared/astronaut-view.ts';
import { PALETTE } from '../../view/art/palette.ts';
import { brackets } from '../../view/art/sprites/markers.ts';
import { DEPTH, StageSprite } from '../../view/shared/stage-sprite.ts';
import { StationView } from '../../view/puzzle/station-view.ts';
import type { Stage } from '../../view/shared/stage.ts';

/** Debris and pulses keep moving in the editor, at this speed, so that their timing can be seen. */
const AIR_PER_SECOND = 3;

/**
 * Draws a draft's fixtures, debris, crew, Janitor and astronaut as they are when play begins. Creating one
 * removes the sprites of the previous one.
 */
export class DraftObjects {
  private readonly stationView: StationView;
  private readonly astronaut: AstronautView | undefined;
  private readonly cursor: StageSprite;
  private readonly opening: Moment;

  constructor(
    private readonly stage: Stage,
    readonly station: Station,
  ) {
    const { fixtures, janitor, level, stock, powerBits } = station;
    stage.stationLayer.clear();
    stage.actorLayer.clear();
    this.stationView = new StationView(stage, station);
    const hasAstronaut = station.start >= 0 && !level.pieces;
    this.astronaut = hasAstronaut ? new AstronautView(stage.actorLayer) : undefined;
    this.cursor = new StageSprite(stage.actorLayer, brackets(PALETTE.you), DEPTH.flight).setVisible(
      false,
    );
    const crew = fixtures
      .filter(({ kind }) => kind === 'sleeper')
      .map(({ cell }) => ({ ...station.centreOf(cell), status: 'asleep' as const, riding: false }));
    const power = stock & powerBits;
    this.opening = {
      clock: 0,
      stock,
      power,
      locked: 0,
      carrying: undefined,
      janitor:
        janitor === undefined
          ? undefined
          : { ...station.centreOf(janitor), status: 'awake', riding: false },
      clean: new Set(),
      air: Infinity,
      used: 0,
      crew,
    };
  }

  show(seconds: number, hovered: number | undefined): void {
    const { stage, station } = this;
    const clock = (stage.actorLayer.time.now / 1000) * AIR_PER_SECOND * TICKS_PER_COST;
    this.stationView.show({ ...this.opening, clock }, seconds);
    const pose = { ...station.centreOf(station.start), speed: 0, course: 0, clock, riding: false };
    this.astronaut?.show(pose, seconds, { carrying: undefined, riding: false, status: 'alive' });
    this.cursor.setVisible(hovered !== undefined).copyPosition(station.centreOf(hovered ?? 0));
  }
}
