import type { Edit } from '../../station/map-edit.ts';
import { showLabel, type Label } from '../../ui/hud/preview-label.ts';
import { showRoamLegend } from '../../ui/roam/legend.ts';
import { RoamPanels } from '../../ui/roam/roam-panels.ts';
import { GROUND_REACH } from '../../view/art/ground/paint-ground.ts';
import { tilesAround, widened } from '../../view/art/tile-area.ts';
import { idle } from '../../view/shared/motion/reduced-motion.ts';
import { placeOf } from '../../view/roam/shown-deck.ts';
import { doorwaysOf } from '../../view/roam/bulkhead-view.ts';
import type { RoamFrame } from '../../view/roam/roam-frame.ts';
import { WorldView } from '../../view/roam/world-view.ts';
import type { Point } from '../../pathfinding/index.ts';
import { RoamNarrator } from './roam-narrator.ts';
import { deedOn, wordsFor } from './messages.ts';
import type { RoamScene } from './roam-scene.ts';

/** The tiles by which a glow or a label can overhang whatever it belongs to. */
const OVERHANG = 2;
/** With fewer page pixels a tile than this, people are dots. */
const SMALLEST_SUIT = 17;

/** Shows Free roam: the station's life, the routes and the panels. */
export class RoamView {
  readonly life: WorldView;
  private readonly panels: RoamPanels;
  private readonly narrator: RoamNarrator;
  private age = 0;

  constructor(private readonly roam: RoamScene) {
    const { camera, closing, stage, world } = roam;
    this.life = new WorldView(stage, world);
    const orders = {
      answer: (): void => roam.answer(),
      chooseDeck: (deck: number): void => camera.visitDeck(deck),
      look: (point: Point): void => camera.look(point),
    };
    this.panels = new RoamPanels(world, orders, closing);
    this.narrator = new RoamNarrator(roam);
    showRoamLegend(world.station);
  }

  repaint({ tiles, costs }: Edit): void {
    const { deck, stage, station } = this.roam;
    for (const cell of tiles.keys()) {
      if (deck.has(cell)) stage.ground.invalidate(tilesAround(deck.centreOf(cell), GROUND_REACH));
    }
    stage.overlay.invalidate();
    if (tiles.size > 0) this.panels.minimap.forget();
    if (costs.size > 0) showRoamLegend(station);
  }

  /** `pointedAt` is the cell under the mouse. */
  show(clock: number, seconds: number, pointedAt: number | undefined): void {
    const { deck, spacewalk, stage, world } = this.roam;
    const { viewport } = stage;
    const pixel = 1 / viewport.tileSize;
    const glimpse: RoamFrame = {
      deck,
      area: widened(viewport.visible, OVERHANG),
      clock,
      seconds,
      age: idle((this.age += seconds)),
      pixel,
      isFar: 1 / pixel < SMALLEST_SUIT,
    };
    this.life.show(glimpse, spacewalk.body, () => this.showRoutes(glimpse));
    const label = this.labelFor(pointedAt, pixel);
    showLabel(label);
    this.narrator.tell(label);
    const { call } = world.distress;
    this.panels.show(glimpse, viewport, call && this.life.bodyOf(call));
  }

  private showRoutes(glimpse: RoamFrame): void {
    const { preview, spacewalk, station, world } = this.roam;
    const { goals, stuckSince } = world.astronaut;
    const missed = stuckSince === undefined ? undefined : placeOf(station, goals[0]);
    if (spacewalk.course || missed) this.life.routes.show(spacewalk.ahead, 1, glimpse, missed);
    if (!preview || preview.line.length < 2) return;
    const beyond = preview.plan.arrives ? undefined : placeOf(station, preview.goal);
    this.life.routes.show(preview.line, spacewalk.moving ? 0.45 : 0.85, glimpse, beyond);
  }

  private labelFor(pointedAt: number | undefined, pixel: number): Label | undefined {
    const { deck, preview, stage, station, world } = this.roam;
    const gap = Math.max(0.7, 10 * pixel);
    const beside = ({ x, y }: Point, side: Label['side']): Pick<Label, 'at' | 'side'> => ({
      at: stage.viewport.toPage({ x, y: y + (side === 'above' ? -gap : gap) }),
      side,
    });
    const bulkhead = pointedAt === undefined ? undefined : world.bulkheads.on(pointedAt);
    if (bulkhead) {
      const [{ at }] = doorwaysOf(deck, bulkhead.cells);
      return { ...beside(at, 'above'), ...deedOn(bulkhead) };
    }
    if (!preview) return undefined;
    const isRide = station.grid.links.at(preview.goal).some(({ farEnd }) => farEnd === pointedAt);
    const cell = isRide ? pointedAt! : preview.goal;
    if (!deck.has(cell)) return undefined;
    const goal = deck.centreOf(cell);
    const line = preview.line.filter((place) => place.deck === deck.index);
    // The label stands on the side that the route does not come from.
    const side = (line.at(-2) ?? goal).y < goal.y - 0.5 ? 'below' : 'above';
    return { ...beside(goal, side), ...wordsFor(station, preview, cell) };
  }
}
