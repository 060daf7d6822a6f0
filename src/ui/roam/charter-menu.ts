import { MAX_CREW } from '../../sim/roam/roster.ts';
import { MAX_SIZE, MIN_SIZE } from '../../station/shipyard/shipyard.ts';
import { element } from '../dom.ts';
import { note, primary, row, showDialog } from '../menus/dialog.ts';
import './charter-menu.css';
import { readCharter, type Charter } from './charter.ts';

/** The dialog that picks a station. `trouble` says why the last one did not open. */
export function showCharterMenu(
  offered: Charter,
  roam: (charter: Charter) => void,
  trouble = '',
): void {
  const seed = field(offered.seed, { placeholder: 'Any word' });
  const size = field(String(offered.size), { inputMode: 'numeric' });
  const crew = field(String(offered.crew ?? ''), { inputMode: 'numeric', placeholder: 'To suit' });
  const complaint = element('p', { className: 'bad', role: 'alert' }, trouble);
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    const { charter, problem } = readCharter({
      seed: seed.value,
      size: size.value,
      crew: crew.value,
    });
    if (problem) complaint.textContent = problem;
    else roam(charter);
  };
  const shuffle = (): void => {
    seed.value = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  };
  showDialog(
    { kind: 'charter', eyebrow: 'A living station', title: 'Free roam' },
    note('No air to run out of. Answer the crew’s calls, seal bulkheads, or sound the alarm.'),
    element(
      'form',
      { onsubmit },
      setting('Seed', 'The same seed builds the same station', seed),
      setting('Size', `A deck’s side, ${MIN_SIZE} to ${MAX_SIZE} tiles`, size),
      setting('Crew', `0 to ${MAX_CREW}, as room allows`, crew),
      complaint,
      row(
        primary(element('button', { className: 'button' }, 'Go aboard')),
        element('button', { className: 'button', type: 'button', onclick: shuffle }, 'Random seed'),
      ),
    ),
  );
}

function field(value: string, properties: Partial<HTMLInputElement>): HTMLInputElement {
  const plain = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;
  return element('input', { type: 'text', value, ...plain, ...properties });
}

function setting(name: string, help: string, input: HTMLInputElement): HTMLElement {
  input.ariaLabel = name;
  return element('label', { className: 'setting' }, element('div', {}, name, note(help)), input);
}
