import { announce, announceOnceSettled, sentences } from '../../ui/access/screen-reader.ts';
import type { Label } from '../../ui/hud/preview-label.ts';
import { roomAt } from '../../ui/roam/room-at.ts';
import type { World } from '../../sim/roam/world.ts';
import type { ShownDeck } from '../../view/roam/shown-deck.ts';
import type { PreviewedRoute } from './route-preview.ts';

/**
 * Tells a screen reader of previews, arrivals and how each call ends. The status card announces the
 * rest.
 */
export class RoamNarrator {
  private told = { answered: 0, missed: 0, isMoving: false, deck: 0 };

  constructor(private readonly world: World) {}

  /** On every frame, with the label that is on show. */
  tell(
    label: Label | undefined,
    preview: PreviewedRoute | undefined,
    deck: ShownDeck,
    isMoving: boolean,
  ): void {
    const { world } = this;
    const { station } = world;
    const { answered, missed, streak } = world.distress.tally;
    const nameOf = (cell: number): string => roomAt(station, cell)?.name ?? 'A passage';
    const words = label && sentences(preview && nameOf(preview.goal), label.text, label.warning);
    announceOnceSettled(isMoving ? '' : (words ?? ''));
    if (answered > this.told.answered) announce(`Call answered. Streak ${streak}.`);
    if (missed > this.told.missed) announce('Call missed.');
    if (deck.index !== this.told.deck) announce(`Deck ${deck.index + 1} is on show.`);
    if (this.told.isMoving && !isMoving) {
      const { cell } = world.astronaut;
      announce(`Stopped. ${nameOf(cell)}, deck ${station.deckOf(cell) + 1}.`);
    }
    this.told = { answered, missed, isMoving, deck: deck.index };
  }
}
