import type { Hand } from '../../sim/roam/roster.ts';
import type { World } from '../../sim/roam/world.ts';
import { hash } from '../art/noise.ts';
import { PALETTE } from '../art/palette.ts';
import { tag } from '../art/things/marks.ts';
import { holds } from '../art/tile-area.ts';
import { burst } from '../life/burst.ts';
import { DEPTH } from '../life/prop.ts';
import { SuitLife, type Condition } from '../life/suit-life.ts';
import type { DeckScene } from '../scenes/deck-scene.ts';
import { Body, placeInStep } from './body.ts';
import type { Easel } from './easel.ts';
import { FARTHEST, type Glimpse } from './glimpse.ts';
import { CRATE, WELD } from './sprites.ts';

const STUCK = tag('?', PALETTE.power);
const STARTLED = tag('!', PALETTE.danger);
/** In seconds. */
const CHEER = 2.4;

/** The crew. Those in view borrow a suit; from far away they are dots. */
export class Crowd {
  /** In the order of the roster. */
  readonly bodies: readonly Body[];
  private readonly worn = new Map<Hand, SuitLife>();
  private readonly spare: SuitLife[] = [];
  private rescued: Hand | undefined;
  private cheerLeft = 0;

  constructor(
    private readonly scene: DeckScene,
    private readonly easel: Easel,
    private readonly world: World,
  ) {
    this.bodies = world.roster.hands.map(({ walker }) => new Body(world.station, walker));
  }

  cheer(hand: Hand): void {
    this.rescued = hand;
    this.cheerLeft = CHEER;
  }

  show(glimpse: Glimpse): void {
    const { deck, area, clock, seconds, pixel, isFar } = glimpse;
    const { roster, station } = this.world;
    this.cheerLeft -= seconds;
    roster.hands.forEach((hand, i) => {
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
  private showCutOff(body: Body, pixel: number): void {
    const radius = Math.max(0.42, 2.2 * pixel);
    this.easel.dots.dot(body, radius, PALETTE.crew);
    this.easel.dots.ring(body, 2.4 * radius, 1.5 * pixel, PALETTE.power, 1);
  }

  private dress(hand: Hand, body: Body, glimpse: Glimpse): void {
    let suit = this.worn.get(hand);
    if (!suit) {
      this.worn.set(hand, (suit = this.spare.pop() ?? new SuitLife(this.scene, 'crew')));
      suit.visible = true;
      // Long enough to forget the last wearer, and different for each, so that no two bob in step.
      suit.show(body, 1 + 3 * hash(hand.walker.unit, 0, 0), this.conditionOf(hand, body));
    }
    const size = suit.show(body, glimpse.seconds, this.conditionOf(hand, body));
    if (size > 0) return this.showDuty(hand, suit.body, glimpse);
    burst(this.scene, body, PALETTE.pod);
    this.undress(hand);
  }

  private undress(hand: Hand): void {
    const suit = this.worn.get(hand);
    if (!suit) return;
    suit.visible = false;
    this.worn.delete(hand);
    this.spare.push(suit);
  }

  private showDuty(hand: Hand, suit: SuitLife['body'], { age }: Glimpse): void {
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

  private isCheering(hand: Hand): boolean {
    return hand === this.rescued && this.cheerLeft > 0;
  }

  private conditionOf(hand: Hand, body: Body): Condition {
    if (hand.duty === 'aboard') return 'aboard';
    if (body.isRiding) return 'riding';
    return this.isCheering(hand) ? 'cheering' : 'afloat';
  }
}
