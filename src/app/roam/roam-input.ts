import type { Answer } from '../../navigation/request.ts';
import type { Point } from '../../pathfinding/index.ts';
import { whySolid } from '../../sim/puzzle/why-unreachable.ts';
import { announce } from '../../ui/access/screen-reader.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { distance } from '../../view/shared/motion/speed-profile.ts';
import { floorNear, goalOf, isOpen } from './click-goal.ts';
import { DoubleClick } from './double-click.ts';
import { whyShort } from './messages.ts';
import type { RoamScene } from './roam-scene.ts';

/** How far the mouse must move after a click, in page pixels, to be pointing at something new. */
const NUDGE = 6;

/** Turns clicks into commands, and says why one falls short. */
export class RoamInput {
  /** Where on the page the mouse was when the astronaut was last sent off. */
  private rested: Point | undefined;
  /** Why the player has been told that this trip falls short. Every door that opens has it tried again. */
  private refusal: string | undefined;
  private readonly doubleClick = new DoubleClick();

  constructor(
    private readonly roam: RoamScene,
    private readonly hud: Hud,
  ) {}

  /** The station slides under a resting mouse during a trip, and that is not pointing. */
  get pointedCell(): number | undefined {
    const { deck, spacewalk, stage } = this.roam;
    const { brush, held, hovered } = stage.pointer;
    if (held) return deck.cellAt(held.x, held.y);
    if (!hovered || brush) return undefined;
    const isResting = this.rested && distance(this.rested, stage.viewport.toPage(hovered)) < NUDGE;
    if (isResting && spacewalk.moving) return undefined;
    return deck.cellAt(hovered.x, hovered.y);
  }

  click(point: Point, byFinger: boolean): void {
    const { picture, stage } = this.roam;
    // By the page and not the tile, as the first click can move the view or change the deck.
    const onPage = stage.viewport.toPage(point);
    const isByKey = stage.pointer.cursor !== undefined;
    if (!isByKey && this.doubleClick.isSecond(onPage, performance.now(), byFinger)) return;
    picture.life.routes.marks.ripple(point, this.carryOut(point));
  }

  /** Says whether the click is carried out as it was meant. */
  private carryOut(point: Point): boolean {
    const { deck, spacewalk, station, world } = this.roam;
    const cell = deck.cellAt(point.x, point.y);
    this.hud.clearWarning();
    const bulkhead = cell === undefined ? undefined : world.bulkheads.on(cell);
    if (bulkhead) {
      this.roam.send({ type: 'bulkhead', cell: cell! });
      announce(bulkhead.isSealed ? 'Bulkhead sealed.' : 'Bulkhead opened.');
      return true;
    }
    const reason = whySolid(deck.terrainAt(point.x, point.y));
    if (reason) this.hud.warn(`${reason}. You will go as near as you can.`);
    const goal = isOpen(station, cell)
      ? goalOf(station, cell, spacewalk.body.deck)
      : floorNear(deck, point);
    if (goal !== undefined) this.go(goal);
    return !reason;
  }

  go(goal: number): void {
    const { camera, scout, stage } = this.roam;
    const { hovered } = stage.pointer;
    this.rested = hovered && stage.viewport.toPage(hovered);
    this.refusal = undefined;
    scout.dropRequest();
    this.roam.send({ type: 'go', goal });
    camera.resume();
  }

  /** For each answer to the astronaut's own request, before the world takes it. */
  heed({ status, cells }: Answer): void {
    const { station, world } = this.roam;
    const why = status === 'found' ? undefined : whyShort(station, world.astronaut.goals[0], cells);
    if (why === this.refusal) return;
    this.refusal = why;
    if (why) this.hud.warn(`${why}. You will wait as near as you can get.`);
    else this.hud.clearWarning();
  }
}
