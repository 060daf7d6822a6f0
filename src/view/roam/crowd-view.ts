import type { CrewMember } from '../../sim/roam/crew-behaviour.ts';
import type { World } from '../../sim/roam/world.ts';
import { hash } from '../art/noise.ts';
import { PALETTE } from '../art/palette.ts';
import { tag } from '../art/sprites/markers.ts';
import { holds } from '../art/tile-area.ts';
import { burst } from '../shared/spark-burst.ts';
import { DEPTH } from '../shared/stage-sprite.ts';
import { SuitView, type SuitCondition } from '../shared/suit-view.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import { WalkerPosition, placeInStep } from './walker-position.ts';
import type { FrameDrawing } from './frame-drawing.ts';
import { FARTHEST, type RoamFrame } from './roam-frame.ts';
import { CRATE, WELD } from './bulkhead-sprites.ts';

const STUCK = tag('?', PALETTE.power);
const STARTLED = tag('!', PALETTE.danger);
/** In seconds. */
const CHEER = 2.4;

/** The crew. Those in view borrow a suit; from far away they are dots. */
export class CrowdView {
  /** In the order of the roster. */
  readonly bodies: readonly WalkerPosition[];
  private readonly worn = new Map<CrewMember, SuitView>();
  private readonly spare: SuitView[] = [];
  private rescued: CrewMember | undefined;
  private cheerLeft = 0;

  constructor(
    private readonly scene: SpriteScene,
    private readonly easel: FrameDrawing,
    private readonly world: World,
  ) {
    this.bodies = world.crewBehaviour.members.map(
      ({ walker }) => new WalkerPosition(world.station, walker),
    );
  }

  cheer(hand: CrewMember): void {
    this.rescued = hand;
    this.cheerLeft = CHEER;
  }

  show(glimpse: RoamFrame): void {
    const { deck, area, clock, seconds, pixel, isFar } = glimpse;
    const { crewBehaviour, station } = this.world;
    this.cheerLeft -= seconds;
    crewBehaviour.members.forEach((hand, i) => {
      const body = this.bodies[i];
      const place = placeInStep(station, hand.walker, clock);
      const isSeen = place.deck === deck.index && holds(area, place);
      if (isSeen) body.ease(place, clock, seconds);
      else body.put(place);
      const { isAboard, stuckSince } = hand.walker;
      if (isSeen && !isFar && (!isAboard || this.worn.has(hand))) this.dress(hand, body, glimpse);
      else this.undress(hand);
      if (!isSeen || !isFar || isAboard) return;
      if (stuckSince !== undefined) this.showCutOff(body, pixel);
      else if (pixel > FARTHEST) this.easel.dots.square(body, 1.7 * pixel, PALETTE.crew);
      else this.easel.dots.dot(body, Math.max(0.42, 2.2 * pixel), PALETTE.crew);
    });
  }

  /** Still one of the crew's dots, in a ring of the colour that the `?` has from nearby. */
  private showCutOff(body: WalkerPosition, pixel: number): void {
    const radius = Math.max(0.42, 2.2 * pixel);
    this.easel.dots.dot(body, radius, PALETTE.crew);
    this.easel.dots.ring(body, 2.4 * radius, 1.5 * pixel, PALETTE.power, 1);
  }

  private dress(hand: CrewMember, body: WalkerPosition, glimpse: RoamFrame): void {
    let suit = this.worn.get(hand);
    if (!suit) {
      this.worn.set(hand, (suit = this.spare.pop() ?? new SuitView(this.scene, 'crew')));
      suit.visible = true;
      // Long enough to forget the last wearer, and different for each, so that no two bob in step.
      suit.show(body, 1 + 3 * hash(hand.walker.unit, 0, 0), this.conditionOf(hand, body));
    }
    const size = suit.show(body, glimpse.seconds, this.conditionOf(hand, body));
    if (size > 0) return this.showDuty(hand, suit.body, glimpse);
    burst(this.scene, body, PALETTE.pod);
    this.undress(hand);
  }

  private undress(hand: CrewMember): void {
    const suit = this.worn.get(hand);
    if (!suit) return;
    suit.visible = false;
    this.worn.delete(hand);
    this.spare.push(suit);
  }

  private showDuty(hand: CrewMember, suit: SuitView['body'], { age }: RoamFrame): void {
    const { walker, duty } = hand;
    const { props } = this.easel;
    const { x, y, rotation } = suit;
    const overhead = { x, y: y - 0.85 };
    if (walker.isHauling) {
      const back = { x: x - 0.42 * Math.sin(rotation), y: y + 0.42 * Math.cos(rotation) };
      props.put(CRATE, DEPTH.debris, back).setRotation(rotation);
    }
    if (walker.stuckSince !== undefined) props.put(STUCK, DEPTH.label, overhead);
    if (duty === 'calling') suit.rotation += 0.45 * Math.sin(7 * age);
    if (duty !== 'working' || !walker.isStanding || this.isCheering(hand)) return;
    if (this.world.alarm) return void props.put(STARTLED, DEPTH.label, overhead);
    const flicker = hash(walker.unit, Math.floor(14 * age), 1);
    if ((age + 0.37 * walker.unit) % 1.6 > 1.15) return;
    props
      .put(WELD, DEPTH.debris, { x: x + 0.42, y: y - 0.16 })
      .setRotation(9 * flicker)
      .grow(0.6 + 0.7 * flicker);
  }

  private isCheering(hand: CrewMember): boolean {
    return hand === this.rescued && this.cheerLeft > 0;
  }

  private conditionOf(hand: CrewMember, body: WalkerPosition): SuitCondition {
    if (hand.duty === 'aboard') return 'aboard';
    if (body.isRiding) return 'riding';
    return this.isCheering(hand) ? 'cheering' : 'afloat';
  }
}
