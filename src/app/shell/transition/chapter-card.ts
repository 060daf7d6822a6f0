import { CHAPTERS } from '../../../station/campaign.ts';
import { byId, element } from '../../../ui/dom.ts';
import { prefersReducedMotion } from '../../../view/shared/motion/reduced-motion.ts';

/** Names the chapter that a level begins, if it begins one. Any input dismisses the card. */
export function showChapterCard(levelId: string, sceneSignal: AbortSignal): void {
  const index = CHAPTERS.findIndex(({ levels }) => levels[0].id === levelId);
  if (index < 0 || prefersReducedMotion()) return;
  // The heading tells a screen reader of the chapter.
  const card = element(
    'div',
    { className: 'chapter-card', ariaHidden: 'true' },
    element('small', {}, `Chapter ${index + 1}`),
    element('b', {}, CHAPTERS[index].name),
  );
  const listeners = new AbortController();
  const end = (): void => {
    card.remove();
    listeners.abort();
  };
  const { signal } = listeners;
  card.onanimationend = end;
  sceneSignal.addEventListener('abort', end, { signal });
  addEventListener('pointerdown', end, { signal, capture: true });
  addEventListener('keydown', end, { signal, capture: true });
  byId('frame').append(card);
}
