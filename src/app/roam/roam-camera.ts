import type { Point } from '../../pathfinding/index.ts';
import type { RoamStation } from '../../station/roam-station.ts';
import { paintFarGround } from '../../view/art/ground/zoomed-out-ground.ts';
import { holds, widened } from '../../view/art/tile-area.ts';
import { distance } from '../../view/shared/motion/speed-profile.ts';
import { ShownDeck, type DeckPoint } from '../../view/roam/shown-deck.ts';
import { deckGroundOf } from '../../view/roam/deck-ground.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { floorNear } from './click-goal.ts';

/** The default zoom, in page pixels a tile. */
const TILE_SIZE = 30;
/** After a click, the view stays this many seconds on a goal that is far from the astronaut. */
const FOLLOW_DELAY_SECONDS = 0.8;

/**
 * After a change of deck, the view moves to the nearest floor if that is more tiles away than this.
 */
const MAX_TILES_FROM_FLOOR = 3;

/** Which deck is on the stage, and whether the view goes with the astronaut. */
export class RoamCamera {
  deck: ShownDeck;
  private readonly decks: readonly ShownDeck[];
  /** The seconds until the view follows the astronaut again: 0 or less while it is following. */
  private wait = 0;

  constructor(
    private readonly stage: Stage,
    station: RoamStation,
    private readonly you: DeckPoint,
  ) {
    this.decks = Array.from({ length: station.decks }, (_, index) => new ShownDeck(station, index));
    this.deck = this.decks[you.deck];
    this.showGround();
    stage.viewport.fit(this.deck);
    stage.pointer.onPan = (): void => void (this.wait = Infinity);
    this.findYou();
  }

  findYou(): void {
    this.chooseDeck(this.you.deck);
    this.stage.viewport.lookAt(this.you, TILE_SIZE);
  }

  /** Shows a deck that the player chose, and moves the view if it would show only empty space. */
  visitDeck(index: number): void {
    const { viewport } = this.stage;
    this.chooseDeck(index);
    if (viewport.fitted) return;
    const cell = floorNear(this.deck, viewport.centre);
    const floor = cell === undefined ? undefined : this.deck.centreOf(cell);
    if (floor && distance(floor, viewport.centre) > MAX_TILES_FROM_FLOOR) viewport.lookAt(floor);
  }

  look(point: Point): void {
    this.wait = Infinity;
    this.stage.viewport.lookAt(point);
  }

  /** Follows the astronaut again. Call it when they are sent somewhere. */
  resume(): void {
    this.wait = this.isAstronautInView(0) ? 0 : FOLLOW_DELAY_SECONDS;
  }

  follow(isMoving: boolean, seconds: number): void {
    const { pointer, viewport } = this.stage;
    if ((this.wait -= seconds) > 0 || !isMoving || pointer.isDown) return;
    this.chooseDeck(this.you.deck);
    // Jump if the astronaut is far away: panning there would be a blur, and would bake every chunk
    // on the way.
    if (this.isAstronautInView(20) || viewport.fitted) viewport.follow(this.you, seconds);
    else viewport.lookAt(this.you);
  }

  private chooseDeck(index: number): void {
    this.wait = index === this.you.deck ? 0 : Infinity;
    if (index === this.deck.index) return;
    this.deck = this.decks[index];
    this.showGround();
  }

  private isAstronautInView(margin: number): boolean {
    const { deck, stage, you } = this;
    return you.deck === deck.index && holds(widened(stage.viewport.visible, margin), you);
  }

  private showGround(): void {
    const { deck } = this;
    this.stage.sky.theme = deck.theme;
    this.stage.ground.show(deck, deckGroundOf(deck), (pen, area) =>
      paintFarGround(pen, deck, area),
    );
  }
}
