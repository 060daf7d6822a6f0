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
import { MAX_DETAILED_TILES_PER_PIXEL, type RoamFrame } from './roam-frame.ts';
import { CRATE, WELD } from './roam-sprites.ts';

const STUCK = tag('?', PALETTE.power);
const STARTLED = tag('!', PALETTE.danger);
/** In seconds. */
const CHEER_SECONDS = 2.4;

/** Draws the crew. Those in view get a `SuitView` from a pool. When zoomed out they are dots. */
export class CrowdView {
  /** In the order of `CrewBehaviour.members`. */
  readonly bodies: readonly WalkerPosition[];
  private readonly worn = new Map<CrewMember, SuitView>();
  private readonly spare: SuitView[] = [];
  private rescued: CrewMember | undefined;
  private cheerLeft = 0;

  constructor(
    private readonly scene: SpriteScene,
    private readonly drawing: FrameDrawing,
    private readonly world: World,
  ) {
    this.bodies = world.crewBehaviour.members.map(
      ({ walker }) => new WalkerPosition(world.station, walker),
    );
  }

  cheer(member: CrewMember): void {
    this.rescued = member;
    this.cheerLeft = CHEER_SECONDS;
  }

  show(frame: RoamFrame): void {
    const { deck, area, clock, seconds, pixel, isFar } = frame;
    const { crewBehaviour, station } = this.world;
    this.cheerLeft -= seconds;
    crewBehaviour.members.forEach((member, i) => {
      const body = this.bodies[i];
      const place = placeInStep(station, member.walker, clock);
      const isSeen = place.deck === deck.index && holds(area, place);
      if (isSeen) body.ease(place, clock, seconds);
      else body.put(place);
      const { isAboard, stuckSince } = member.walker;
      if (isSeen && !isFar && (!isAboard || this.worn.has(member)))
        this.showSuit(member, body, frame);
      else this.releaseSuit(member);
      if (!isSeen || !isFar || isAboard) return;
      if (stuckSince !== undefined) this.showCutOff(body, pixel);
      else if (pixel > MAX_DETAILED_TILES_PER_PIXEL)
        this.drawing.dots.square(body, 1.7 * pixel, PALETTE.crew);
      else this.drawing.dots.dot(body, Math.max(0.42, 2.2 * pixel), PALETTE.crew);
    });
  }

  /**
   * A crew member with no route, when zoomed out: a dot in a ring of the same colour as the `?`
   * tag.
   */
  private showCutOff(body: WalkerPosition, pixel: number): void {
    const radius = Math.max(0.42, 2.2 * pixel);
    this.drawing.dots.dot(body, radius, PALETTE.crew);
    this.drawing.dots.ring(body, 2.4 * radius, 1.5 * pixel, PALETTE.power, 1);
  }

  private showSuit(member: CrewMember, body: WalkerPosition, frame: RoamFrame): void {
    let suit = this.worn.get(member);
    if (!suit) {
      this.worn.set(member, (suit = this.spare.pop() ?? new SuitView(this.scene, 0)));
      suit.visible = true;
      // Advance the pooled suit's animation until nothing remains of its last use. The time differs
      // for each member, so that they do not bob in step.
      suit.show(body, 1 + 3 * hash(member.walker.unit, 0, 0), this.conditionOf(member, body));
    }
    const size = suit.show(body, frame.seconds, this.conditionOf(member, body));
    if (size > 0) return this.showActivity(member, suit.body, frame);
    burst(this.scene, body, PALETTE.pod);
    this.releaseSuit(member);
  }

  private releaseSuit(member: CrewMember): void {
    const suit = this.worn.get(member);
    if (!suit) return;
    suit.visible = false;
    this.worn.delete(member);
    this.spare.push(suit);
  }

  private showActivity(member: CrewMember, suit: SuitView['body'], { age }: RoamFrame): void {
    const { walker, activity } = member;
    const { sprites } = this.drawing;
    const { x, y, rotation } = suit;
    const overhead = { x, y: y - 0.85 };
    if (walker.isHauling) {
      const back = { x: x - 0.42 * Math.sin(rotation), y: y + 0.42 * Math.cos(rotation) };
      sprites.put(CRATE, DEPTH.debris, back).setRotation(rotation);
    }
    if (walker.stuckSince !== undefined) sprites.put(STUCK, DEPTH.label, overhead);
    if (activity === 'calling') suit.rotation += 0.45 * Math.sin(7 * age);
    if (activity !== 'working' || !walker.isStanding || this.isCheering(member)) return;
    if (this.world.alarm) return void sprites.put(STARTLED, DEPTH.label, overhead);
    const flicker = hash(walker.unit, Math.floor(14 * age), 1);
    if ((age + 0.37 * walker.unit) % 1.6 > 1.15) return;
    sprites
      .put(WELD, DEPTH.debris, { x: x + 0.42, y: y - 0.16 })
      .setRotation(9 * flicker)
      .setRelativeSize(0.6 + 0.7 * flicker);
  }

  private isCheering(member: CrewMember): boolean {
    return member === this.rescued && this.cheerLeft > 0;
  }

  private conditionOf(member: CrewMember, body: WalkerPosition): SuitCondition {
    if (member.activity === 'aboard') return 'aboard';
    if (body.isRiding) return 'riding';
    return this.isCheering(member) ? 'cheering' : 'afloat';
  }
}
