import type { CostLayers } from '../../navigation/engine/cost-layers.ts';
import type { NavigationService } from '../../navigation/navigation-service.ts';
import type { ConsoleHost, Situation, ShownSearch } from '../../tools/console/console-host.ts';
import type { Grid } from '../../pathfinding/index.ts';
import { ASTRONAUT } from '../../sim/roam/walker.ts';
import { isFixed, type Obstacle, type RoamCommand, type World } from '../../sim/roam/world.ts';
import type { Edit } from '../../station/map-edit.ts';
import type { RoamStation } from '../../station/roam-station.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { placeOf, type ShownDeck } from '../../view/roam/shown-deck.ts';
import { AstronautMotion } from '../../view/roam/astronaut-motion.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { consoleButton } from '../console-button.ts';
import { RoamSound } from '../sound/roam-sound.ts';
import { goalOf, isOpen, sampleGoal } from './click-goal.ts';
import { RoamCamera } from './roam-camera.ts';
import { fillActions } from './action-buttons.ts';
import { RouteDispatcher } from './route-dispatcher.ts';
import { RoamInput } from './roam-input.ts';
import { FixedTimestep } from './fixed-timestep.ts';
import { instructionsFor, whoIsInTheWay } from './messages.ts';
import { RoamView } from './roam-view.ts';
import { RoutePreview, type PreviewedRoute } from './route-preview.ts';

/**
 * Free roam being played, until `closing` aborts: makes its parts, passes events between them, and
 * runs the world in real time.
 */
export class RoamScene implements ConsoleHost {
  readonly station: RoamStation;
  readonly grid: Grid;
  readonly motion: AstronautMotion;
  private readonly camera: RoamCamera;
  private readonly routePreview: RoutePreview;
  readonly view: RoamView;
  target: number | undefined;
  private readonly input: RoamInput;
  private readonly dispatcher: RouteDispatcher;
  private readonly roamSound: RoamSound;
  private readonly timestep = new FixedTimestep();
  private instructions = '';

  constructor(
    readonly stage: Stage,
    private readonly hud: Hud,
    readonly world: World,
    readonly service: NavigationService,
    readonly closing: AbortSignal,
  ) {
    this.station = world.station;
    this.grid = world.station.grid;
    this.roamSound = new RoamSound(world, closing);
    this.dispatcher = new RouteDispatcher(world, service, (command) => this.send(command));
    this.motion = new AstronautMotion(world);
    this.camera = new RoamCamera(stage, this.station, this.motion.body);
    this.routePreview = new RoutePreview(world, service);
    const { camera, motion } = this;
    this.input = new RoamInput(stage, hud, world, camera, motion, this.routePreview, {
      send: (command) => this.send(command),
      clicked: (point, isAccepted) => this.view.ripple(point, isAccepted),
    });
    this.view = new RoamView(stage, world, camera, motion, closing, () => this.answerCall());
    fillActions(stage, world, camera, motion, closing, {
      setAlarm: (isOn) => this.send({ type: 'alarm', isOn }),
      consoleButton: consoleButton(this, hud),
    });
    this.showInstructions();
    stage.pointer.onClick = (point, byFinger): void => this.input.click(point, byFinger);
    stage.onFrame(() => this.frame());
    closing.addEventListener('abort', () => {
      stage.clear();
      hud.clear();
    });
  }

  get deck(): ShownDeck {
    return this.camera.deck;
  }

  get shownSearch(): ShownSearch | undefined {
    return this.routePreview.current?.shownSearch;
  }

  /** The route that a click would take, unless the astronaut is already on it. */
  get preview(): PreviewedRoute | undefined {
    const { current } = this.routePreview;
    const { goals, trail } = this.world.astronaut;
    return current?.goal === goals[0] && !trail && this.motion.course ? undefined : current;
  }

  send(command: RoamCommand): Edit | undefined {
    const { astronaut } = this.world;
    if (command.type === 'route' && command.unit === ASTRONAUT && command.order === astronaut.order)
      this.input.warnIfShort(command.answer);
    this.roamSound.sent(command);
    const undo = this.world.apply(command);
    this.dispatcher.flush();
    return undo;
  }

  private answerCall(): void {
    const { call } = this.world.distress;
    if (call) this.input.go(call.hand.walker.next);
  }

  liveLayers(): CostLayers {
    return this.dispatcher.layers();
  }

  firstTarget(): number {
    const { astronaut } = this.world;
    return astronaut.goals[0] ?? sampleGoal(this.deck, this.motion.body) ?? astronaut.cell;
  }

  edit(edit: Edit): Edit | undefined {
    return this.editUnless(this.world.obstaclesTo(edit), edit);
  }

  situation(): Situation {
    const { astronaut, bulkheads } = this.world;
    const sealed = bulkheads.all
      .filter(({ isSealed }) => isSealed)
      .flatMap((bulkhead) => bulkheads.cellsOf(bulkhead).slice(0, 1));
    return { roam: { astronaut: astronaut.next, sealed } };
  }

  /**
   * Applies a shared link. The crew were elsewhere when its walls were painted, so they are moved
   * aside.
   */
  restore(edit: Edit, { roam }: Situation): Edit | undefined {
    const { astronaut, bulkheads } = this.world;
    const undo = this.editUnless(this.world.obstaclesTo(edit).filter(isFixed), edit);
    if (!undo || !roam) return undo;
    const sealed = new Set(roam.sealed.map((cell) => bulkheads.on(cell)));
    for (const bulkhead of bulkheads.all) {
      const cell = bulkheads.cellsOf(bulkhead).at(0);
      if (cell !== undefined && bulkhead.isSealed !== sealed.has(bulkhead))
        this.send({ type: 'bulkhead', cell });
    }
    this.send({ type: 'place', cell: roam.astronaut });
    this.motion.body.put(placeOf(this.station, astronaut.cell));
    this.camera.findYou();
    return undo;
  }

  showCell(cell: number): void {
    const place = placeOf(this.station, cell);
    this.camera.visitDeck(place.deck);
    this.camera.look(place);
  }

  private editUnless(obstacles: readonly Obstacle[], edit: Edit): Edit | undefined {
    if (obstacles.length > 0) {
      this.hud.warn(whoIsInTheWay(this.station, obstacles));
      const { cell } = obstacles[0];
      if (this.deck.has(cell)) this.view.ripple(this.deck.centreOf(cell), false);
      return undefined;
    }
    const undo = this.send({ type: 'edit', edit })!;
    this.view.repaint(undo);
    return undo;
  }

  /** With nothing pointed at, the Nav console shows the search for the trip under way, or else for its target. */
  private previewedGoal(pointedCell: number | undefined): number | undefined {
    const { motion, station, target, world } = this;
    if (isOpen(station, pointedCell) && !world.bulkheads.on(pointedCell))
      return goalOf(station, pointedCell, motion.body.deck);
    return target !== undefined && motion.moving ? (world.astronaut.goals[0] ?? target) : target;
  }

  private showInstructions(): void {
    const instructions = instructionsFor(this.world);
    if (instructions !== this.instructions) this.hud.showTip((this.instructions = instructions));
  }

  private frame(): void {
    const { timestep, motion, target, world } = this;
    for (let due = timestep.advance(this.stage.actorLayer.time.now); due > 0; due--)
      world.advance();
    this.dispatcher.flush();
    this.service.frame();
    // The world runs in real time, unless a menu has paused it.
    if (timestep.seconds > 0) this.stage.keepAwake();

    const clock = world.tick + timestep.share;
    motion.advance(clock, timestep.seconds);
    this.camera.follow(motion.moving, timestep.seconds);
    const cell = this.input.pointedCell;
    this.routePreview.update(this.previewedGoal(cell), target !== undefined);
    this.showInstructions();
    this.view.show(clock, timestep.seconds, cell, this.preview);
    this.roamSound.frame();
  }
}
