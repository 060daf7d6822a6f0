import { button, element } from '../dom.ts';
import { primary, row } from './dialog.ts';
import './reveal.css';

/** Lines from the logs so far, which the player has had no cause to look at side by side. */
const NOTES = [
  'You will want to lie here five more minutes.',
  'I hid the spare air where you would have hidden it.',
  'You will be tempted to hurry. You always are.',
];

/** "Dispatch", in a quick hand. */
const SIGNATURE =
  'M18 12C17 24 15 36 12 46C4 40 12 6 28 9C48 14 36 50 14 45M44 44L50 29C47 41 48 47 54 42L62 28C66 36 68 45 58 45C64 46 71 38 75 28L68 62C71 44 77 27 84 30C90 36 82 46 75 43C84 46 91 40 95 33C98 28 103 28 105 30C94 27 90 46 98 44C102 42 104 36 106 30C103 44 107 48 112 41L122 13C117 30 113 48 121 44C126 41 127 28 137 30C126 30 125 48 135 44C146 38 158 14 153 10C148 12 146 32 143 45C148 32 157 25 157 35C156 47 162 47 176 38M110 24L131 21M51 20l1 -1';

/**
 * Plays the scene in which the player signs the pod's manifest, and finds their own hand on every note. It
 * stands in for the dialog's content until the player goes on.
 */
export function showRevealFirst(dialog: HTMLDialogElement, ending: string): void {
  const goOn = primary(
    button('Go on', () => {
      scene.remove();
      dialog.querySelector<HTMLElement>('.primary')!.focus();
    }),
  );
  const scene = element(
    'div',
    { className: 'reveal' },
    ...NOTES.map((note) => paper('slip', note)),
    paper('manifest', 'Pod manifest. Officer in charge, sign here:'),
    element('p', { className: 'story' }, ending),
    row(goOn),
  );
  dialog.querySelector('header')!.after(scene);
  goOn.focus();
}

function paper(className: string, words: string): HTMLElement {
  const signature = element('span', { role: 'img', ariaLabel: 'Signed, Dispatch' });
  signature.innerHTML = `<svg viewBox="0 0 180 66"><path pathLength="1" d="${SIGNATURE}"/></svg>`;
  return element('p', { className }, words, signature);
}
