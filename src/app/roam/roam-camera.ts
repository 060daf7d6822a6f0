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
const LINGER = 0.8;

/** A view whose middle is more tiles than this from any floor has lost the station. */
const ADRIFT = 3;

/** Which deck is on the stage, and whether the view goes with the astronaut. */
export class RoamCamera {
  deck: ShownDeck;
  private readonly decks: readonly ShownDeck[];
  /** The seconds until it follows: 0 or less while it does. */
  private wait = 0;

  constructor(
    private readonly stage: Stage,
    station: RoamStation,
    private readonly you: DeckPoint,
  ) {
    this.decks = Array.from({ length: station.decks }, (_, index) => new ShownDeck(station, index));
    this.deck = this.decks[you.deck];
    this.lay();
    stage.viewport.fit(this.deck);
    stage.pointer.onPan = (): void => void (this.wait = Infinity);
    this.findYou();
  }

  findYou(): void {
    this.chooseDeck(this.you.deck);
    this.stage.viewport.lookAt(this.you, TILE_SIZE);
  }

  /** At the player's wish. The same spot of another deck can be open space. */
  visitDeck(index: number): void {
    const { viewport } = this.stage;
    this.chooseDeck(index);
    if (viewport.fitted) return;
    const cell = floorNear(this.deck, viewport.centre);
    const floor = cell === undefined ? undefined : this.deck.centreOf(cell);
    if (floor && distance(floor, viewport.centre) > ADRIFT) viewport.lookAt(floor);
  }

  look(point: Point): void {
    this.wait = Infinity;
    this.stage.viewport.lookAt(point);
  }

  /** For when the astronaut is sent somewhere. */
  resume(): void {
    this.wait = this.sees(0) ? 0 : LINGER;
  }

  follow(isMoving: boolean, seconds: number): void {
    const { pointer, viewport } = this.stage;
    if ((this.wait -= seconds) > 0 || !isMoving || pointer.isDown) return;
    this.chooseDeck(this.you.deck);
    // A sweep across half the station would show nothing, and bake all of it.
    if (this.sees(20) || viewport.fitted) viewport.follow(this.you, seconds);
    else viewport.lookAt(this.you);
  }

  private chooseDeck(index: number): void {
    this.wait = index === this.you.deck ? 0 : Infinity;
    if (index === this.deck.index) return;
    this.deck = this.decks[index];
    this.lay();
  }

  private sees(margin: number): boolean {
    const { deck, stage, you } = this;
    return you.deck === deck.index && holds(widened(stage.viewport.visible, margin), you);
  }

  private lay(): void {
    const { deck } = this;
    this.stage.sky.theme = deck.theme;
    this.stage.ground.show(deck, deckGroundOf(deck), (pen, area) =>
      paintFarGround(pen, deck, area),
    );
  }
}
