import { MAX_CREW } from '../../sim/roam/crew-behaviour.ts';
import { MAX_SIZE, MIN_SIZE } from '../../station/generate/roam/generate-station.ts';
import { element } from '../dom.ts';
import { row, section, showDialog } from '../menus/dialog.ts';
import { icon, type Icon } from '../menus/icons.ts';
import { randomWord } from '../random-word.ts';
import './roam-menu.css';
import { DEFAULT_ROAM_OPTIONS, readRoamOptions, type RoamOptions } from './roam-options.ts';

type Preset = readonly [
  name: string,
  iconName: Icon,
  words: string,
  roamOptions: () => RoamOptions,
];

const PRESETS: readonly Preset[] = [
  [
    'Outpost',
    'outpost',
    'A few rooms and a dozen crew',
    () => ({ ...DEFAULT_ROAM_OPTIONS, size: 44, crew: 12 }),
  ],
  ['Station', 'roam', 'Busy decks, tubes and lifts', () => DEFAULT_ROAM_OPTIONS],
  [
    'City',
    'city',
    'Hundreds of crew, and room to get lost',
    () => ({ ...DEFAULT_ROAM_OPTIONS, size: 256, crew: 500 }),
  ],
  [
    'Surprise me',
    'dice',
    'A station that nobody has seen',
    () => ({ ...DEFAULT_ROAM_OPTIONS, seed: randomWord() }),
  ],
];

/** The dialog that picks a station. `errorMessage` says why the last one did not open. */
export function showRoamMenu(
  offered: RoamOptions,
  roam: (roamOptions: RoamOptions) => void,
  errorMessage = '',
): void {
  const seed = field(offered.seed, {});
  const size = field(String(offered.size), { inputMode: 'numeric' });
  const crew = field(String(offered.crew ?? ''), { inputMode: 'numeric', placeholder: 'To suit' });
  const errorLine = element('p', { className: 'bad', role: 'alert' }, errorMessage);
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    const { roamOptions, problem } = readRoamOptions({
      seed: seed.value,
      size: size.value,
      crew: crew.value,
    });
    if (problem) errorLine.textContent = problem;
    else roam(roamOptions);
  };
  const offers = PRESETS.map(([name, iconName, words, roamOptions]) =>
    element(
      'button',
      { className: 'offer', onclick: () => roam(roamOptions()) },
      icon(iconName),
      element('b', {}, name),
      element('small', {}, words),
    ),
  );
  const goAboard = element('button', { className: 'button' }, 'Go aboard');
  const shuffle = (): void => void (seed.value = randomWord());
  (errorMessage ? goAboard : offers[1]).autofocus = true;
  showDialog(
    { kind: 'roam-menu', eyebrow: 'A living station', title: 'Free roam' },
    element(
      'p',
      {},
      'No air to run out of, and nothing to lose. Drift among a working crew, race to their distress calls, seal a bulkhead to see them find another way, or sound the alarm.',
    ),
    element('div', { className: 'offers' }, ...offers),
    section(
      'Or make your own',
      element(
        'form',
        { onsubmit },
        labelled('Seed', 'any word', seed),
        labelled('Size', `${MIN_SIZE}–${MAX_SIZE}`, size),
        labelled('Crew', `0–${MAX_CREW}`, crew),
        errorLine,
        row(
          element(
            'button',
            { className: 'button', type: 'button', onclick: shuffle },
            'Random seed',
          ),
          goAboard,
        ),
      ),
    ),
  );
}

function field(value: string, properties: Partial<HTMLInputElement>): HTMLInputElement {
  const plain = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;
  return element('input', { type: 'text', value, ...plain, ...properties });
}

function labelled(name: string, range: string, input: HTMLInputElement): HTMLElement {
  return element('label', {}, `${name} `, element('small', {}, range), input);
}
