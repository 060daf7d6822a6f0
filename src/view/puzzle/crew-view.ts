import type { Point } from '../../pathfinding/index.ts';
import type { Figure } from '../../sim/puzzle/moment.ts';
import { PALETTE } from '../art/palette.ts';
import { DOSE_BADGE } from '../art/sprites/hazards.ts';
import { nameTag } from '../art/sprites/markers.ts';
import { bearing, distance } from '../shared/motion/speed-profile.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import { burst } from '../shared/spark-burst.ts';
import { DeathMarker } from '../shared/death-marker.ts';
import type { ViewFrame, AnimatedView } from './animated-view.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';
import { SuitView, type SuitCondition } from '../shared/suit-view.ts';

const CONDITION: Record<Figure['status'], SuitCondition> = {
  asleep: 'asleep',
  awake: 'afloat',
  aboard: 'aboard',
  dead: 'limp',
};

/**
 * Draws one crew member. A moment gives only their position, so speed and direction come from
 * comparing frames.
 */
export class CrewView implements AnimatedView {
  private readonly suit: SuitView;
  private readonly nameTag: StageSprite | undefined;
  private readonly badge: StageSprite;
  private readonly deathMarker: DeathMarker;
  private last: Figure | undefined;

  constructor(
    private readonly scene: SpriteScene,
    private readonly index: number,
    name: string | undefined,
  ) {
    this.deathMarker = new DeathMarker(scene, 'LOST');
    this.suit = new SuitView(scene, index);
    this.nameTag = name ? new StageSprite(scene, nameTag(name, index), DEPTH.name) : undefined;
    this.badge = new StageSprite(scene, DOSE_BADGE, DEPTH.casualty);
  }

  show({ crew, seconds, isRewound }: Pick<ViewFrame, 'crew' | 'seconds' | 'isRewound'>): void {
    const figure = crew[this.index];
    const { status, riding } = figure;
    const { viewport } = this.scene;
    const from: Point = isRewound ? figure : (this.last ?? figure);
    const speed = seconds > 0 ? distance(from, figure) / seconds : 0;
    const pose = { x: figure.x, y: figure.y, speed, course: bearing(from, figure) };
    this.suit.show(pose, seconds, riding ? 'riding' : CONDITION[status]);
    this.deathMarker.show(figure, status === 'dead', seconds);
    const rim = 0.6 * this.suit.body.legibilityScale;
    this.badge.placeUpright(viewport.beside(figure, rim, -rim), 1.2).setVisible(status === 'dead');
    this.nameTag
      ?.placeUpright(viewport.beside(figure, 0, rim + 0.2 * this.nameTag.legibilityScale))
      .setVisible(status !== 'aboard');
    // Setting a depth makes Phaser sort the whole layer again, so it is not done on every frame.
    if (status !== this.last?.status)
      this.nameTag?.setDepth(status === 'dead' ? DEPTH.casualty : DEPTH.name);
    if (status === 'dead' && this.last?.status === 'awake')
      burst(this.scene, figure, PALETTE.danger);
    this.last = figure;
  }
}
