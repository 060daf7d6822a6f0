import { CHAPTERS } from '../../../station/campaign.ts';
import type { Level } from '../../../station/level-format.ts';
import { byId, element } from '../../../ui/dom.ts';
import { prefersReducedMotion } from '../../../view/shared/motion/reduced-motion.ts';

const SHOWN_MS = { 'chapter-card': 2000, 'log-card': 7000 };

/**
 * Shows a level's log in large type as it opens, and the chapter's name if it begins one. Clicks pass
 * through the cards. A screen reader gets the same words from the heading and the HUD's log.
 */
export function showOpeningCards({ id, log }: Level, sceneSignal: AbortSignal): void {
  const index = CHAPTERS.findIndex(({ levels }) => levels[0].id === id);
  if (index >= 0 && !prefersReducedMotion()) {
    const number = element('small', {}, `Chapter ${index + 1}`);
    showCard('chapter-card', [number, element('b', {}, CHAPTERS[index].name)], sceneSignal);
  }
  if (log) {
    const heading = element('small', { className: 'eyebrow' }, 'Station log');
    showCard('log-card', [heading, element('p', {}, log)], sceneSignal);
  }
}

/** A card goes when its time is up, or on any input. */
function showCard(
  className: keyof typeof SHOWN_MS,
  content: HTMLElement[],
  sceneSignal: AbortSignal,
): void {
  const card = element('div', { className, ariaHidden: 'true' }, ...content);
  const listeners = new AbortController();
  const end = (): void => {
    card.remove();
    listeners.abort();
  };
  const { signal } = listeners;
  card.style.setProperty('--shown-for', `${SHOWN_MS[className]}ms`);
  setTimeout(end, SHOWN_MS[className]);
  sceneSignal.addEventListener('abort', end, { signal });
  addEventListener('pointerdown', end, { signal, capture: true });
  addEventListener('keydown', end, { signal, capture: true });
  byId('frame').append(card);
}
