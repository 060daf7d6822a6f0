import { CHAPTERS } from '../../../station/campaign.ts';
import type { Level } from '../../../station/level-format.ts';
import { Station } from '../../../station/station.ts';
import { byId, element } from '../../../ui/dom.ts';
import type { Viewport } from '../../../view/camera/viewport.ts';
import { prefersReducedMotion } from '../../../view/shared/motion/reduced-motion.ts';

const SHOWN_MS = { 'chapter-card': 2000, 'log-card': 7000 };
/** Where the log can stand, in order of preference. The style sheet makes it narrow at either side. */
const LOG_PLACES = ['bottom', 'top', 'bottom left', 'bottom right', 'top left', 'top right'];
/** How bad it is to hide a tile. One of the crew, a plate or the like is a fixture. */
const WEIGHTS = { wall: 0.25, floor: 1, fixture: 30 };
const SAMPLE_GAP_PIXELS = 12;

/**
 * Shows a level's log in large type as it opens, and the chapter's name if it begins one. Clicks pass
 * through the cards. A screen reader gets the same words from the heading and the HUD's log.
 */
export function showOpeningCards(level: Level, viewport: Viewport, sceneSignal: AbortSignal): void {
  const { id, log } = level;
  const index = CHAPTERS.findIndex(({ levels }) => levels[0].id === id);
  if (index >= 0 && !prefersReducedMotion()) {
    const number = element('small', {}, `Chapter ${index + 1}`);
    showCard('chapter-card', [number, element('b', {}, CHAPTERS[index].name)], sceneSignal);
  }
  if (log) {
    const heading = element('small', { className: 'eyebrow' }, 'Station log');
    // A no-break space keeps the dash on the same line as the signature.
    const text = element('p', {}, log.replaceAll('— ', '—\u00a0'));
    const station = new Station(level);
    showCard('log-card', [heading, text], sceneSignal, (card) => placeLog(card, station, viewport));
  }
}

/** Stands the log where it hides the least of the station. */
function placeLog(card: HTMLElement, station: Station, viewport: Viewport): void {
  const hidden = LOG_PLACES.map((place) => {
    card.dataset.place = place;
    return amountHidden(card, station, viewport);
  });
  card.dataset.place = LOG_PLACES[hidden.indexOf(Math.min(...hidden))];
}

/** How much of the station a card covers, judged at a grid of points. */
function amountHidden(card: HTMLElement, station: Station, viewport: Viewport): number {
  // Unlike the bounding rectangle, the offsets do not slide with the card's entrance.
  const left = viewport.frame.left + card.offsetLeft;
  const top = viewport.frame.top + card.offsetTop;
  const { offsetWidth: width, offsetHeight: height } = card;
  const gap = SAMPLE_GAP_PIXELS;
  let amount = 0;
  for (let down = 0; down < height + gap; down += gap) {
    for (let across = 0; across < width + gap; across += gap) {
      const point = { x: left + Math.min(across, width), y: top + Math.min(down, height) };
      const { x, y } = viewport.toTiles(point);
      const cell = station.cellAt(x, y);
      if (cell !== undefined) amount += weightOf(cell, station);
    }
  }
  return amount;
}

function weightOf(cell: number, station: Station): number {
  if (station.terrainOn(cell) === 'space') return 0;
  if (station.fixtureOn(cell) || cell === station.start || cell === station.janitor)
    return WEIGHTS.fixture;
  return station.costOf(station.tile(cell)) === Infinity ? WEIGHTS.wall : WEIGHTS.floor;
}

/**
 * A card goes when its time is up, or on any input. `place` is called before it is first drawn, and again
 * whenever the frame changes size, as it does while the HUD fills or when a phone is turned.
 */
function showCard(
  className: keyof typeof SHOWN_MS,
  content: HTMLElement[],
  sceneSignal: AbortSignal,
  place?: (card: HTMLElement) => void,
): void {
  const card = element('div', { className, ariaHidden: 'true' }, ...content);
  const listeners = new AbortController();
  const observer = new ResizeObserver(() => place?.(card));
  const end = (): void => {
    card.remove();
    observer.disconnect();
    listeners.abort();
  };
  const { signal } = listeners;
  card.style.setProperty('--shown-for', `${SHOWN_MS[className]}ms`);
  setTimeout(end, SHOWN_MS[className]);
  sceneSignal.addEventListener('abort', end, { signal });
  addEventListener('pointerdown', end, { signal, capture: true });
  addEventListener('keydown', end, { signal, capture: true });
  byId('frame').append(card);
  observer.observe(byId('frame'));
}
