import type { Call } from '../../sim/roam/distress.ts';
import type { World } from '../../sim/roam/world.ts';
import { Astronaut } from '../actors/astronaut.ts';
import { PALETTE } from '../art/palette.ts';
import { holds, widened } from '../art/tile-area.ts';
import { Fader } from '../life/fader.ts';
import type { Stage } from '../stage.ts';
import type { Body } from './body.ts';
import { Crowd } from './crowd.ts';
import { Doors } from './doors.ts';
import { Easel } from './easel.ts';
import type { Glimpse } from './glimpse.ts';
import { showDebris, showLeaks } from './hazards.ts';
import { RouteLines } from './route-lines.ts';
import { isUrgent, showAlarm, showCall, showPods } from './signals.ts';
import { announce } from './tidings.ts';
import { Verdicts } from './verdict.ts';

/** Well off any stage. */
const NOWHERE = { x: -1e4, y: -1e4 };

/** Everything that moves in a Free roam station. It lasts until the stage is cleared. */
export class WorldLife {
  readonly crowd: Crowd;
  readonly routes: RouteLines;
  private readonly easel: Easel;
  private readonly doors: Doors;
  private readonly astronaut: Astronaut;
  private readonly siren = new Fader(0.6);
  private readonly verdicts: Verdicts;
  private wasUrgent = false;

  constructor(
    private readonly stage: Stage,
    private readonly world: World,
  ) {
    this.easel = new Easel(stage);
    this.crowd = new Crowd(stage.deck, this.easel, world);
    this.routes = new RouteLines(stage.deck, this.easel);
    this.doors = new Doors(this.easel, world.bulkheads.all);
    this.astronaut = new Astronaut(stage.deck);
    this.verdicts = new Verdicts(world.distress);
  }

  bodyOf({ hand }: Call): Body {
    return this.crowd.bodies[hand.walker.unit - 1];
  }

  /** `drawRoutes` is called where they belong: over the floor, and under the bodies. */
  show(glimpse: Glimpse, you: Body, drawRoutes: () => void): void {
    const { easel, world } = this;
    const { call } = world.distress;
    easel.clear();
    this.routes.marks.clear();
    showAlarm(easel, this.siren.toward(isUrgent(world), glimpse.seconds), glimpse);
    showLeaks(easel, world, glimpse);
    drawRoutes();
    this.doors.show(glimpse);
    showDebris(easel, world, glimpse);
    this.crowd.show(glimpse);
    showPods(easel, world, glimpse);
    if (call && this.bodyOf(call).deck === glimpse.deck.index)
      showCall(easel, this.bodyOf(call), glimpse);
    this.showYou(you, glimpse);
    this.showNews(you, glimpse);
  }

  private showNews(you: Body, { deck, area }: Glimpse): void {
    const { stage, world } = this;
    const verdict = this.verdicts.take();
    if (verdict) {
      const { call, words, isAnswered } = verdict;
      // A call is mostly missed out of sight, and then the news comes to the astronaut.
      const seen = [this.bodyOf(call), you].find(
        (body) => body.deck === deck.index && holds(widened(area, -4), body),
      );
      if (seen) announce(stage.deck, seen, words, isAnswered);
      if (isAnswered) this.crowd.cheer(call.hand);
    }
    if (this.wasUrgent && world.alarm?.ended !== undefined) {
      for (const pod of world.station.plan.pods.filter((cell) => deck.has(cell)))
        announce(stage.deck, deck.centreOf(pod), 'ALL ABOARD', true);
    }
    this.wasUrgent = isUrgent(world);
  }

  private showYou(you: Body, { deck, clock, seconds, pixel, isFar }: Glimpse): void {
    const { speed, course, isRiding: riding } = you;
    const isHere = you.deck === deck.index;
    const { x, y } = isHere && !isFar ? you : NOWHERE;
    const look = { carrying: false, riding, status: 'alive' } as const;
    this.astronaut.show({ x, y, speed, course, clock, riding }, seconds, look);
    if (!isHere || !isFar) return;
    const radius = Math.max(0.5, 3.5 * pixel);
    this.easel.dots.dot(you, radius, PALETTE.you);
    this.easel.dots.ring(you, 2.3 * radius, 1.5 * pixel, '#ffffff', 0.9);
  }
}
