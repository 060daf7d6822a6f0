import type Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import type { Figure } from '../../sim/moment.ts';
import { PALETTE } from '../art/palette.ts';
import { DOSE_BADGE } from '../art/things/hazards.ts';
import { bearing, distance } from '../motion/speed.ts';
import { burst } from './burst.ts';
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
  private last: Figure | undefined;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly index: number,
  ) {
    this.suit = new SuitLife(scene, 'crew');
    this.badge = new Prop(scene, DOSE_BADGE, DEPTH.label);
  }

  show({ crew, seconds, isRewound }: Beat): void {
    const figure = crew[this.index];
    const { x, y, status, riding } = figure;
    const from: Point = isRewound ? figure : (this.last ?? figure);
    const speed = seconds > 0 ? distance(from, figure) / seconds : 0;
    const pose = { x, y, speed, course: bearing(from, figure) };
    this.suit.show(pose, seconds, riding ? 'riding' : CONDITION[status]);
    this.badge.setPosition(x - 0.35, y - 0.5).setVisible(status === 'dead');
    if (status === 'dead' && this.last?.status === 'awake')
      burst(this.scene, figure, PALETTE.danger);
    this.last = figure;
  }
}
