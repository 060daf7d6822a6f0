import type { Answer } from '../../navigation/request.ts';
import type { Point } from '../../pathfinding/index.ts';
import { whySolid } from '../../ui/unreachable-text.ts';
import { announce } from '../../ui/access/screen-reader.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { distance } from '../../view/shared/motion/speed-profile.ts';
import { floorNear, goalOf, isOpen } from './click-goal.ts';
import { DoubleClick } from '../../ui/double-click.ts';
import { whyShort } from './messages.ts';
import type { RoamCommand, World } from '../../sim/roam/world.ts';
import type { AstronautMotion } from '../../view/roam/astronaut-motion.ts';
import type { Stage } from '../../view/shared/stage.ts';
import type { RoamCamera } from './roam-camera.ts';
import type { RoutePreview } from './route-preview.ts';

/** How far the mouse must move after a click, in page pixels, to be pointing at something new. */
const MIN_MOUSE_MOVE_PIXELS = 6;

interface RoamInputEvents {
  send(command: RoamCommand): void;
  /** `isAccepted` is false if the click was on something solid. */
  clicked(point: Point, isAccepted: boolean): void;
}

/** Turns clicks into commands, and says why one falls short. */
export class RoamInput {
  /** Where on the page the mouse was when the astronaut was last sent off. */
  private mouseAtLastOrder: Point | undefined;
  /**
   * The reason last shown for why this trip cannot reach its goal. The route is requested again
   * whenever a door opens, and the same warning should not be repeated each time.
   */
  private refusal: string | undefined;
  private readonly doubleClick = new DoubleClick();

  constructor(
    private readonly stage: Stage,
    private readonly hud: Hud,
    private readonly world: World,
    private readonly camera: RoamCamera,
    private readonly motion: AstronautMotion,
    private readonly routePreview: RoutePreview,
    private readonly events: RoamInputEvents,
  ) {}

  /**
   * The cell that the player points at. During a trip the station scrolls under a mouse that has
   * not moved, which does not count as pointing.
   */
  get pointedCell(): number | undefined {
    const { motion, stage } = this;
    const { deck } = this.camera;
    const { brush, held, hovered } = stage.pointer;
    if (held) return deck.cellAt(held.x, held.y);
    if (!hovered || brush) return undefined;
    const isResting =
      this.mouseAtLastOrder &&
      distance(this.mouseAtLastOrder, stage.viewport.toPage(hovered)) < MIN_MOUSE_MOVE_PIXELS;
    if (isResting && motion.moving) return undefined;
    return deck.cellAt(hovered.x, hovered.y);
  }

  click(point: Point, byFinger: boolean): void {
    const { stage } = this;
    // Compare page positions, not tiles, because the first click can move the view or change the
    // deck.
    const onPage = stage.viewport.toPage(point);
    const isByKey = stage.pointer.cursor !== undefined;
    if (!isByKey && this.doubleClick.isSecond(onPage, performance.now(), byFinger)) return;
    this.events.clicked(point, this.handleClick(point));
  }

  /** Acts on a click. Returns false if it was on something solid. */
  private handleClick(point: Point): boolean {
    const { motion, world } = this;
    const { deck } = this.camera;
    const { station } = world;
    const cell = deck.cellAt(point.x, point.y);
    this.hud.clearWarning();
    const bulkhead = cell === undefined ? undefined : world.bulkheads.on(cell);
    if (bulkhead) {
      this.events.send({ type: 'bulkhead', cell: cell! });
      announce(bulkhead.isSealed ? 'Bulkhead sealed.' : 'Bulkhead opened.');
      return true;
    }
    const reason = whySolid(deck.terrainAt(point.x, point.y));
    if (reason) this.hud.warn(`${reason}. You will go as near as you can.`);
    const goal = isOpen(station, cell)
      ? goalOf(station, cell, motion.body.deck)
      : floorNear(deck, point);
    if (goal !== undefined) this.go(goal);
    return !reason;
  }

  go(goal: number): void {
    const { camera, routePreview, stage } = this;
    const { hovered } = stage.pointer;
    this.mouseAtLastOrder = hovered && stage.viewport.toPage(hovered);
    this.refusal = undefined;
    routePreview.dropRequest();
    this.events.send({ type: 'go', goal });
    camera.resume();
  }

  /**
   * Warns if the astronaut's new route stops short. Call it before the world applies the answer.
   */
  warnIfShort({ status, cells }: Answer): void {
    const { station, astronaut } = this.world;
    const why = status === 'found' ? undefined : whyShort(station, astronaut.goals[0], cells);
    if (why === this.refusal) return;
    this.refusal = why;
    if (why) this.hud.warn(`${why}. You will wait as near as you can get.`);
    else this.hud.clearWarning();
  }
}
