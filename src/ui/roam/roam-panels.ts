import type { Point } from '../../pathfinding/index.ts';
import type { World } from '../../sim/roam/world.ts';
import type { Viewport } from '../../view/camera/viewport.ts';
import type { DeckPoint } from '../../view/roam/shown-deck.ts';
import type { RoamFrame } from '../../view/roam/roam-frame.ts';
import { button, byId, element } from '../dom.ts';
import { icon } from '../menus/icons.ts';
import './panel-background.css';
import { StatusCard } from './status-card.ts';
import { releaseCanvas } from '../../view/art/bitmap.ts';
import { CallArrow } from './call-arrow.ts';
import './minimap.css';
import { DeckSwitcher } from './deck-switcher.ts';
import { Minimap } from './minimap.ts';

/** The milliseconds between redrawings of the minimap and the figures. */
const REFRESH_MS = 80;

/** How near the minimap the astronaut or the keyboard's cursor comes before it fades, in page pixels. */
const FADE_MARGIN_PIXELS = 16;

interface RoamPanelActions {
  answer(): void;
  chooseDeck(deck: number): void;
  look(point: Point): void;
}

/** What Free roam adds to the HUD, until `signal` aborts. */
export class RoamPanels {
  readonly minimap: Minimap;
  private readonly statusCard: StatusCard;
  private readonly switcher: DeckSwitcher;
  private readonly mapPanel: HTMLElement;
  private readonly arrow = new CallArrow();
  /** Measured only when the panels refresh, since measuring in every frame would force a layout. */
  private mapPanelBox = new DOMRect(Infinity, Infinity);
  private due = 0;

  constructor(
    private readonly world: World,
    actions: RoamPanelActions,
    signal: AbortSignal,
  ) {
    this.statusCard = new StatusCard(() => actions.answer(), signal);
    this.switcher = new DeckSwitcher(world, (deck) => actions.chooseDeck(deck), signal);
    this.minimap = new Minimap(world, (point) => actions.look(point));
    this.mapPanel = element(
      'div',
      { id: 'map-panel' },
      this.minimap.canvas,
      this.switcher.list,
      mapToggle(),
    );
    byId('gauges').after(this.statusCard.card);
    byId('frame').append(this.mapPanel, this.arrow.badge);
    signal.addEventListener('abort', () => {
      for (const panel of [this.statusCard.card, this.mapPanel, this.arrow.badge]) panel.remove();
      releaseCanvas(this.minimap.canvas);
    });
  }

  show({ deck, age }: RoamFrame, viewport: Viewport, call: DeckPoint | undefined): void {
    const otherDeck = call?.deck === deck.index ? undefined : call?.deck;
    this.arrow.show(viewport.frame, this.mapPanelBox, call && viewport.toPage(call), otherDeck);
    // Not by `age`, which stands still under reduced motion.
    const now = performance.now();
    if (now < this.due) return;
    this.due = now + REFRESH_MS;
    this.mapPanelBox = this.mapPanel.getBoundingClientRect();
    const { cell } = this.world.astronaut;
    const cursor = document.querySelector('#cursor:not([hidden])')?.getBoundingClientRect();
    const isInTheWay = [
      deck.has(cell) && viewport.toPage(deck.centreOf(cell)),
      cursor && { x: cursor.x + cursor.width / 2, y: cursor.y + cursor.height / 2 },
    ].some((point) => point && isNear(this.mapPanelBox, point));
    this.mapPanel.classList.toggle('in-the-way', isInTheWay);
    this.statusCard.show(this.world);
    this.switcher.show(deck.index);
    this.minimap.show(deck, viewport.visible, age);
  }
}

/** A small screen keeps the minimap folded until it is asked for. */
function mapToggle(): HTMLElement {
  const made = button('', () => (made.ariaExpanded = String(made.ariaExpanded === 'false')));
  made.classList.add('map');
  made.append(icon('map'));
  return Object.assign(made, { ariaLabel: 'Minimap', ariaExpanded: 'false' });
}

function isNear({ left, top, right, bottom }: DOMRect, { x, y }: Point): boolean {
  return Math.max(left - x, x - right, top - y, y - bottom) < FADE_MARGIN_PIXELS;
}
