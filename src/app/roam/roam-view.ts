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
import { bulkheadLabel, routeLabel } from './messages.ts';
import type { World } from '../../sim/roam/world.ts';
import type { AstronautMotion } from '../../view/roam/astronaut-motion.ts';
import type { Stage } from '../../view/shared/stage.ts';
import type { RoamCamera } from './roam-camera.ts';
import type { PreviewedRoute } from './route-preview.ts';

/** The tiles by which a glow or a label can overhang whatever it belongs to. */
const OVERHANG_TILES = 2;
/** With fewer page pixels a tile than this, people are dots. */
const MIN_SUIT_TILE_PIXELS = 17;

/** Shows Free roam: everything that moves, the routes and the panels. */
export class RoamView {
  readonly worldView: WorldView;
  private readonly panels: RoamPanels;
  private readonly narrator: RoamNarrator;
  private age = 0;

  constructor(
    private readonly stage: Stage,
    private readonly world: World,
    private readonly camera: RoamCamera,
    private readonly motion: AstronautMotion,
    closing: AbortSignal,
    answerCall: () => void,
  ) {
    this.worldView = new WorldView(stage, world);
    const actions = {
      answer: answerCall,
      chooseDeck: (deck: number): void => camera.visitDeck(deck),
      look: (point: Point): void => camera.look(point),
    };
    this.panels = new RoamPanels(world, actions, closing);
    this.narrator = new RoamNarrator(world);
    showRoamLegend(world.station);
  }

  /** Draws the ring that acknowledges a click, or marks a refusal. */
  ripple(point: Point, isAccepted: boolean): void {
    this.worldView.routes.marks.ripple(point, isAccepted);
  }

  repaint({ tiles, costs }: Edit): void {
    const { stage } = this;
    const { deck } = this.camera;
    for (const cell of tiles.keys()) {
      if (deck.has(cell)) stage.ground.invalidate(tilesAround(deck.centreOf(cell), GROUND_REACH));
    }
    stage.overlay.invalidate();
    if (tiles.size > 0) this.panels.minimap.forget();
    if (costs.size > 0) showRoamLegend(this.world.station);
  }

  /** `pointedAt` is the cell under the mouse. */
  show(
    clock: number,
    seconds: number,
    pointedAt: number | undefined,
    preview: PreviewedRoute | undefined,
  ): void {
    const { motion, stage, world } = this;
    const { deck } = this.camera;
    const { viewport } = stage;
    const pixel = 1 / viewport.tileSize;
    const frame: RoamFrame = {
      deck,
      area: widened(viewport.visible, OVERHANG_TILES),
      clock,
      seconds,
      age: idle((this.age += seconds)),
      pixel,
      isFar: 1 / pixel < MIN_SUIT_TILE_PIXELS,
    };
    this.worldView.show(frame, motion.body, () => this.showRoutes(frame, preview));
    const label = this.labelFor(pointedAt, preview, pixel);
    showLabel(label);
    this.narrator.tell(label, preview, deck, motion.moving);
    const { call } = world.distress;
    this.panels.show(frame, viewport, call && this.worldView.bodyOf(call));
  }

  private showRoutes(frame: RoamFrame, preview: PreviewedRoute | undefined): void {
    const { motion, world } = this;
    const { station } = world;
    const { goals, stuckSince } = world.astronaut;
    const missed = stuckSince === undefined ? undefined : placeOf(station, goals[0]);
    if (motion.course || missed) this.worldView.routes.show(motion.ahead, 1, frame, missed);
    if (!preview || preview.line.length < 2) return;
    const beyond = preview.plan.arrives ? undefined : placeOf(station, preview.goal);
    this.worldView.routes.show(preview.line, motion.moving ? 0.45 : 0.85, frame, beyond);
  }

  private labelFor(
    pointedAt: number | undefined,
    preview: PreviewedRoute | undefined,
    pixel: number,
  ): Label | undefined {
    const { stage, world } = this;
    const { deck } = this.camera;
    const { station } = world;
    const gap = Math.max(0.7, 10 * pixel);
    const beside = ({ x, y }: Point, side: Label['side']): Pick<Label, 'at' | 'side'> => ({
      at: stage.viewport.toPage({ x, y: y + (side === 'above' ? -gap : gap) }),
      side,
    });
    const bulkhead = pointedAt === undefined ? undefined : world.bulkheads.on(pointedAt);
    if (bulkhead) {
      const [{ at }] = doorwaysOf(deck, bulkhead.cells);
      return { ...beside(at, 'above'), ...bulkheadLabel(bulkhead) };
    }
    if (!preview) return undefined;
    const isRide = station.grid.links.at(preview.goal).some(({ farEnd }) => farEnd === pointedAt);
    const cell = isRide ? pointedAt! : preview.goal;
    if (!deck.has(cell)) return undefined;
    const goal = deck.centreOf(cell);
    const line = preview.line.filter((place) => place.deck === deck.index);
    // The label stands on the side that the route does not come from.
    const side = (line.at(-2) ?? goal).y < goal.y - 0.5 ? 'below' : 'above';
    return { ...beside(goal, side), ...routeLabel(station, preview, cell) };
  }
}
