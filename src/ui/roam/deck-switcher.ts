import type { World } from '../../sim/roam/world.ts';
import { button, element, setText } from '../dom.ts';
import { onKey } from '../shortcuts.ts';

/** A button for each deck, with its head count, and a mark if you or a call are on it. */
export class DeckSwitcher {
  readonly list = element('div', { id: 'decks', role: 'group', ariaLabel: 'Decks' });
  private readonly buttons: HTMLElement[];
  /** As last written. A browser's translation may have replaced those on the page. */
  private readonly titles: string[] = [];

  constructor(
    private readonly world: World,
    choose: (deck: number) => void,
    signal: AbortSignal,
  ) {
    this.buttons = Array.from({ length: world.station.decks }, (_, deck) => {
      const key = String(deck + 1);
      const made = button('', () => choose(deck));
      onKey({ key, signal }, () => choose(deck));
      made.append(element('span', {}, `Deck ${key}`), element('small'));
      return Object.assign(made, { ariaLabel: `Deck ${key}`, ariaKeyShortcuts: key });
    });
    this.list.append(...this.buttons);
  }

  show(shown: number): void {
    const { astronaut, distress, crewBehaviour, station } = this.world;
    const heads = this.buttons.map(() => 0);
    for (const { walker } of crewBehaviour.members)
      if (!walker.isAboard) heads[station.deckOf(walker.cell)]++;
    const calling = distress.call && station.deckOf(distress.call.hand.walker.cell);
    this.buttons.forEach((each, deck) => {
      const pressed = String(deck === shown);
      if (each.ariaPressed !== pressed) each.ariaPressed = pressed;
      const isYours = each.classList.toggle('you', deck === station.deckOf(astronaut.cell));
      const isCalling = each.classList.toggle('calling', deck === calling);
      const title = `${heads[deck]} crew${isYours ? ', and you' : ''}${isCalling ? '. SOS' : ''}`;
      if (title !== this.titles[deck]) each.title = this.titles[deck] = title;
      setText(each.lastChild!, `${heads[deck]} crew`);
    });
  }
}
