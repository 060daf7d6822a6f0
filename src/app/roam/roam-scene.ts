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
import { RoamSound } from '../sound/roam-sound.ts';
import { goalOf, isOpen, sampleGoal } from './click-goal.ts';
import { RoamCamera } from './roam-camera.ts';
import { fillActions } from './action-buttons.ts';
import { RouteDispatcher } from './route-dispatcher.ts';
import { RoamInput } from './roam-input.ts';
import { FixedTimestep } from './fixed-timestep.ts';
import { LESSON, whoIsInTheWay } from './messages.ts';
import { RoamView } from './roam-view.ts';
import { RoutePreview, type PreviewedRoute } from './route-preview.ts';

/** Free roam being played, until `closing` aborts: runs the world in real time, and takes orders. */
export class RoamScene implements ConsoleHost {
  readonly station: RoamStation;
  readonly grid: Grid;
  readonly spacewalk: AstronautMotion;
  readonly camera: RoamCamera;
  readonly scout: RoutePreview;
  readonly picture: RoamView;
  target: number | undefined;
  private readonly helm: RoamInput;
  private readonly dispatcher: RouteDispatcher;
  private readonly soundtrack: RoamSound;
  private readonly metronome = new FixedTimestep();

  constructor(
    readonly stage: Stage,
    private readonly hud: Hud,
    readonly world: World,
    readonly service: NavigationService,
    readonly closing: AbortSignal,
  ) {
    this.station = world.station;
    this.grid = world.station.grid;
    this.soundtrack = new RoamSound(world, closing);
    this.dispatcher = new RouteDispatcher(world, service, (command) => this.send(command));
    this.spacewalk = new AstronautMotion(world);
    this.camera = new RoamCamera(stage, this.station, this.spacewalk.body);
    this.scout = new RoutePreview(world, service);
    this.helm = new RoamInput(this, hud);
    this.picture = new RoamView(this);
    fillActions(this, hud);
    hud.coach(LESSON);
    stage.pointer.onClick = (point, byFinger): void => this.helm.click(point, byFinger);
    stage.onFrame(() => this.frame());
    closing.addEventListener('abort', () => {
      stage.clear();
      hud.clear();
    });
  }

  get deck(): ShownDeck {
    return this.camera.deck;
  }

  get survey(): ShownSearch | undefined {
    return this.scout.current?.survey;
  }

  /** The route that a click would take, unless the astronaut is already on it. */
  get preview(): PreviewedRoute | undefined {
    const { current } = this.scout;
    const { goals, trail } = this.world.astronaut;
    return current?.goal === goals[0] && !trail && this.spacewalk.course ? undefined : current;
  }

  send(command: RoamCommand): Edit | undefined {
    const { astronaut } = this.world;
    if (command.type === 'route' && command.unit === ASTRONAUT && command.order === astronaut.order)
      this.helm.heed(command.answer);
    this.soundtrack.sent(command);
    const undo = this.world.apply(command);
    this.dispatcher.flush();
    return undo;
  }

  answer(): void {
    const { call } = this.world.distress;
    if (call) this.helm.go(call.hand.walker.next);
  }

  liveLayers(): CostLayers {
    return this.dispatcher.layers();
  }

  firstTarget(): number {
    const { astronaut } = this.world;
    return astronaut.goals[0] ?? sampleGoal(this.deck, this.spacewalk.body) ?? astronaut.cell;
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

  /** Opens a shared link. The crew stood elsewhere when it was painted, so they make way. */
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
    this.spacewalk.body.put(placeOf(this.station, astronaut.cell));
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
      if (this.deck.has(cell))
        this.picture.life.routes.marks.ripple(this.deck.centreOf(cell), false);
      return undefined;
    }
    const undo = this.send({ type: 'edit', edit })!;
    this.picture.repaint(undo);
    return undo;
  }

  private frame(): void {
    const { metronome, spacewalk, target, world } = this;
    for (let due = metronome.beat(this.stage.deck.time.now); due > 0; due--) world.advance();
    this.dispatcher.flush();
    this.service.frame();

    const clock = world.tick + metronome.share;
    spacewalk.advance(clock, metronome.seconds);
    this.camera.follow(spacewalk.moving, metronome.seconds);
    const cell = this.helm.pointedCell;
    const bulkhead = cell === undefined ? undefined : world.bulkheads.on(cell);
    const goal =
      !bulkhead && isOpen(this.station, cell)
        ? goalOf(this.station, cell, spacewalk.body.deck)
        : target;
    this.scout.update(goal, target !== undefined);
    this.picture.show(clock, metronome.seconds, cell);
    this.soundtrack.frame();
  }
}
