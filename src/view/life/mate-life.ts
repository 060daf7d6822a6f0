import type { Point } from '../../pathfinding/index.ts';
import type { Figure } from '../../sim/moment.ts';
import type { Station } from '../../station/station.ts';
import { ease } from '../art/noise.ts';
import { PALETTE } from '../art/palette.ts';
import { DOSE_BADGE } from '../art/things/hazards.ts';
import { bearing, distance } from '../motion/speed.ts';
import type { DeckScene } from '../scenes/deck-scene.ts';
import { burst } from './burst.ts';
import { Fader } from './fader.ts';
import type { Beat, Living } from './living.ts';
import { DEPTH, Prop } from './prop.ts';
import { SuitLife, type Condition } from './suit-life.ts';

/** How far the newly woken float out of their capsule, or the astronaut on it would hide them. */
const ASIDE = 0.6;

const CONDITION: Record<Figure['status'], Condition> = {
  asleep: 'asleep',
  awake: 'afloat',
  aboard: 'aboard',
  dead: 'limp',
};

/** One of the crew. A moment says only where they are, so their course is read from frame to frame. */
export class MateLife implements Living {
  private readonly suit: SuitLife;
  private readonly badge: Prop;
  private readonly capsule: Point;
  /** The cells that debris passes through. */
  private readonly swept: ReadonlySet<number | undefined>;
  private readonly awake = new Fader(0.35);
  private last: Figure | undefined;

  constructor(
    private readonly scene: DeckScene,
    private readonly station: Station,
    private readonly index: number,
    capsule: number,
  ) {
    this.capsule = station.centreOf(capsule);
    this.swept = new Set(
      station.debris.flatMap(({ tiles }) => tiles.map(({ x, y }) => station.cellAt(x, y))),
    );
    this.suit = new SuitLife(scene, 'crew');
    this.badge = new Prop(scene, DOSE_BADGE, DEPTH.label);
  }

  show({ crew, seconds, isRewound }: Beat): void {
    const figure = crew[this.index];
    const { status, riding } = figure;
    const { viewport } = this.scene;
    const from: Point = isRewound ? figure : (this.last ?? figure);
    const speed = seconds > 0 ? distance(from, figure) / seconds : 0;
    const nearness = Math.max(0, 1 - distance(figure, this.capsule));
    const aside =
      ASIDE *
      this.suit.body.emphasis *
      this.side *
      nearness *
      ease(this.awake.toward(status === 'awake', seconds));
    const pose = { ...viewport.beside(figure, aside, 0), speed, course: bearing(from, figure) };
    this.suit.show(pose, seconds, riding ? 'riding' : CONDITION[status]);
    this.badge.stand(viewport.beside(figure, -0.35, -0.5)).setVisible(status === 'dead');
    if (status === 'dead' && this.last?.status === 'awake')
      burst(this.scene, figure, PALETTE.danger);
    this.last = figure;
  }

  /** Which way from the capsule there is bare floor: right (1), left (-1) or neither. */
  private get side(): number {
    const { station } = this;
    const isBare = (side: number): boolean => {
      const { x, y } = this.scene.viewport.beside(this.capsule, side, 0);
      return station.terrainAt(x, y) === 'plating' && !this.swept.has(station.cellAt(x, y));
    };
    return [1, -1].find(isBare) ?? 0;
  }
}
