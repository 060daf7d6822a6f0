import type { DistressCall } from '../../sim/roam/distress-calls.ts';
import type { World } from '../../sim/roam/world.ts';
import { AstronautView } from '../shared/astronaut-view.ts';
import { PALETTE } from '../art/palette.ts';
import { holds, widened } from '../art/tile-area.ts';
import { Fader } from '../shared/fader.ts';
import type { Stage } from '../shared/stage.ts';
import type { WalkerPosition } from './walker-position.ts';
import { CrowdView } from './crowd-view.ts';
import { BulkheadView } from './bulkhead-view.ts';
import { FrameDrawing } from './frame-drawing.ts';
import type { RoamFrame } from './roam-frame.ts';
import { showDebris, showLeaks } from './hazard-view.ts';
import { RouteLines } from './route-lines.ts';
import { isUrgent, showAlarm, showCall, showPods } from './alarm-and-call-markers.ts';
import { showEventEffect } from './event-effects.ts';
import { CallOutcomes } from './call-outcomes.ts';

/** Well off any stage. */
const NOWHERE = { x: -1e4, y: -1e4 };

/** Everything that moves in a Free roam station. It lasts until the stage is cleared. */
export class WorldView {
  readonly crowd: CrowdView;
  readonly routes: RouteLines;
  private readonly easel: FrameDrawing;
  private readonly doors: BulkheadView;
  private readonly astronaut: AstronautView;
  private readonly siren = new Fader(0.6);
  private readonly verdicts: CallOutcomes;
  private wasUrgent = false;

  constructor(
    private readonly stage: Stage,
    private readonly world: World,
  ) {
    this.easel = new FrameDrawing(stage);
    this.crowd = new CrowdView(stage.deck, this.easel, world);
    this.routes = new RouteLines(stage.deck, this.easel);
    this.doors = new BulkheadView(this.easel, world.bulkheads.all);
    this.astronaut = new AstronautView(stage.deck);
    this.verdicts = new CallOutcomes(world.distress);
  }

  bodyOf({ hand }: DistressCall): WalkerPosition {
    return this.crowd.bodies[hand.walker.unit - 1];
  }

  /** `drawRoutes` is called where they belong: over the floor, and under the bodies. */
  show(glimpse: RoamFrame, you: WalkerPosition, drawRoutes: () => void): void {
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

  private showNews(you: WalkerPosition, { deck, area }: RoamFrame): void {
    const { stage, world } = this;
    const verdict = this.verdicts.take();
    if (verdict) {
      const { call, words, isAnswered } = verdict;
      // A call is mostly missed out of sight, and then the news comes to the astronaut.
      const seen = [this.bodyOf(call), you].find(
        (body) => body.deck === deck.index && holds(widened(area, -4), body),
      );
      if (seen) showEventEffect(stage.deck, seen, words, isAnswered);
      if (isAnswered) this.crowd.cheer(call.hand);
    }
    if (this.wasUrgent && world.alarm?.ended !== undefined) {
      for (const pod of world.station.plan.pods.filter((cell) => deck.has(cell)))
        showEventEffect(stage.deck, deck.centreOf(pod), 'ALL ABOARD', true);
    }
    this.wasUrgent = isUrgent(world);
  }

  private showYou(you: WalkerPosition, { deck, clock, seconds, pixel, isFar }: RoamFrame): void {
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
