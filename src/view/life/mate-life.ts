import type { Point } from '../../pathfinding/index.ts';
import type { Figure } from '../../sim/moment.ts';
import { PALETTE } from '../art/palette.ts';
import { DOSE_BADGE } from '../art/things/hazards.ts';
import { bearing, distance } from '../motion/speed.ts';
import type { DeckScene } from '../scenes/deck-scene.ts';
import { burst } from './burst.ts';
import { Casualty } from './casualty.ts';
import type { Beat, Living } from './living.ts';
import { DEPTH, Prop } from './prop.ts';
import { SuitLife, type Condition } from './suit-life.ts';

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
  private readonly casualty: Casualty;
  private last: Figure | undefined;

  constructor(
    private readonly scene: DeckScene,
    private readonly index: number,
  ) {
    this.casualty = new Casualty(scene, 'LOST');
    this.suit = new SuitLife(scene, 'crew');
    this.badge = new Prop(scene, DOSE_BADGE, DEPTH.casualty);
  }

  show({ crew, seconds, isRewound }: Beat): void {
    const figure = crew[this.index];
    const { status, riding } = figure;
    const { viewport } = this.scene;
    const from: Point = isRewound ? figure : (this.last ?? figure);
    const speed = seconds > 0 ? distance(from, figure) / seconds : 0;
    const pose = { x: figure.x, y: figure.y, speed, course: bearing(from, figure) };
    this.suit.show(pose, seconds, riding ? 'riding' : CONDITION[status]);
    this.casualty.show(figure, status === 'dead', seconds);
    const rim = 0.6 * this.suit.body.emphasis;
    this.badge.stand(viewport.beside(figure, rim, rim), 1.2).setVisible(status === 'dead');
    if (status === 'dead' && this.last?.status === 'awake')
      burst(this.scene, figure, PALETTE.danger);
    this.last = figure;
  }
}
