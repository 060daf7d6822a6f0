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
  private readonly drawing: FrameDrawing;
  private readonly doors: BulkheadView;
  private readonly astronaut: AstronautView;
  private readonly siren = new Fader(0.6);
  private readonly outcomes: CallOutcomes;
  private wasUrgent = false;

  constructor(
    private readonly stage: Stage,
    private readonly world: World,
  ) {
    this.drawing = new FrameDrawing(stage);
    this.crowd = new CrowdView(stage.actorLayer, this.drawing, world);
    this.routes = new RouteLines(stage.actorLayer, this.drawing);
    this.doors = new BulkheadView(this.drawing, world.bulkheads.all);
    this.astronaut = new AstronautView(stage.actorLayer);
    this.outcomes = new CallOutcomes(world.distress);
  }

  bodyOf({ hand }: DistressCall): WalkerPosition {
    return this.crowd.bodies[hand.walker.unit - 1];
  }

  /** `drawRoutes` is called where they belong: over the floor, and under the bodies. */
  show(frame: RoamFrame, you: WalkerPosition, drawRoutes: () => void): void {
    const { drawing, world } = this;
    const { call } = world.distress;
    drawing.clear();
    this.routes.marks.clear();
    showAlarm(drawing, this.siren.toward(isUrgent(world), frame.seconds), frame);
    showLeaks(drawing, world, frame);
    drawRoutes();
    this.doors.show(frame);
    showDebris(drawing, world, frame);
    this.crowd.show(frame);
    showPods(drawing, world, frame);
    if (call && this.bodyOf(call).deck === frame.deck.index)
      showCall(drawing, this.bodyOf(call), frame);
    this.showYou(you, frame);
    this.showEvents(you, frame);
  }

  private showEvents(you: WalkerPosition, { deck, area }: RoamFrame): void {
    const { stage, world } = this;
    const outcome = this.outcomes.take();
    if (outcome) {
      const { call, words, isAnswered } = outcome;
      // A missed caller is usually out of view, and then the words are shown at the astronaut.
      const seen = [this.bodyOf(call), you].find(
        (body) => body.deck === deck.index && holds(widened(area, -4), body),
      );
      if (seen) showEventEffect(stage.actorLayer, seen, words, isAnswered);
      if (isAnswered) this.crowd.cheer(call.hand);
    }
    if (this.wasUrgent && world.alarm?.ended !== undefined) {
      for (const pod of world.station.plan.pods.filter((cell) => deck.has(cell)))
        showEventEffect(stage.actorLayer, deck.centreOf(pod), 'ALL ABOARD', true);
    }
    this.wasUrgent = isUrgent(world);
  }

  private showYou(you: WalkerPosition, { deck, clock, seconds, pixel, isFar }: RoamFrame): void {
    const { speed, course, isRiding: riding } = you;
    const isHere = you.deck === deck.index;
    const { x, y } = isHere && !isFar ? you : NOWHERE;
    const look = { carrying: undefined, riding, status: 'alive' } as const;
    this.astronaut.show({ x, y, speed, course, clock, riding }, seconds, look);
    if (!isHere || !isFar) return;
    const radius = Math.max(0.5, 3.5 * pixel);
    this.drawing.dots.dot(you, radius, PALETTE.you);
    this.drawing.dots.ring(you, 2.3 * radius, 1.5 * pixel, '#ffffff', 0.9);
  }
}
