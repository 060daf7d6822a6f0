import {
  DIFFICULTIES,
  LONGEST_SEED,
  type Difficulty,
  type Signal,
} from '../../station/signal-id.ts';
import { element } from '../dom.ts';
import { findLevel, randomSignal, type OpenLevel } from './level-list.ts';
import { choice } from './dialog.ts';

/** The form that picks an endless signal. It starts at the difficulty of the one in play. */
export function seedForm(current: Signal | undefined, openLevel: OpenLevel): HTMLElement {
  let difficulty: Difficulty = current?.kind === 'endless' ? current.difficulty : 'easy';
  const seed: HTMLInputElement = element('input', {
    type: 'text',
    ariaLabel: 'Seed',
    placeholder: 'Seed (optional)',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
    oninput: () => seed.setCustomValidity(''),
  });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    const typed = seed.value.trim();
    const to = typed ? findLevel(`${difficulty}-${typed}`) : randomSignal(difficulty);
    if (to) return openLevel(to);
    seed.setCustomValidity(
      `A seed is a word of up to ${LONGEST_SEED} letters and digits, in any language.`,
    );
    seed.reportValidity();
  };
  return element(
    'form',
    { className: 'row', onsubmit },
    choice('Difficulty', DIFFICULTIES, difficulty, (chosen) => (difficulty = chosen)),
    seed,
    element('button', { className: 'button' }, 'Tune in'),
  );
}
