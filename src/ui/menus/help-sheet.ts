import { MARGIN } from '../../sim/medal.ts';
import { element } from '../dom.ts';
import { note, section, showDialog } from './dialog.ts';
import './help-sheet.css';

const RULES: readonly [name: string, meaning: string][] = [
  ['Air is time', 'Get everyone to the pod. Every tile costs air, and nothing moves until you do.'],
  [
    'Stop on a thing to use it',
    'Canisters add air. A power cell in a socket lights its room and runs its doors, fans and lift. You can take it back.',
  ],
  [
    'Crew take the cheapest way',
    'Even through radiation. Their dashed route is always drawn: use power and drag plates to make the safe way the cheap one. When a price changes, they finish their step, and then choose again.',
  ],
  [
    'Beat the Janitor',
    'It takes its cheapest way too, and scrubs any leak that it crosses. If it gets to the pod first, or ties with you, you lose.',
  ],
  [
    'Less air, better medal',
    `Par is the air that a best route uses. Finish within ${MARGIN.gold}% of it for gold, or ${MARGIN.silver}% for silver. Undo and hints are free.`,
  ],
  [
    'Lockdown',
    'Set down crates and drag plates, then launch. Your lead is how long after the last of the crew the Janitor arrives.',
  ],
  [
    'Free roam',
    'Here time runs by itself, and air is no limit. Reach each distress call in time, seal bulkheads to reroute the crew, or sound the alarm to send them to the pods.',
  ],
];

const CONTROLS: readonly [action: string, mouse: string, touch: string, keys: string][] = [
  ['See a route', 'Hover', 'Tap', 'Arrows'],
  ['Go', 'Click', 'Tap again', 'Enter'],
  ['Skip ahead, while moving', 'Click again', 'Tap the goal', 'Space'],
  ['Look around', 'Drag', 'Drag', 'Arrows'],
  ['Zoom', 'Wheel', 'Pinch', '+ −'],
];

type Keys = readonly [key: string, action: string][];

const KEYS: Readonly<Record<string, Keys>> = {
  'Keys anywhere': [
    ['Q', 'Next thing of interest'],
    ['Shift Q', 'The one before'],
    ['Shift Arrows', 'Five tiles at a time'],
    ['F', 'Fit the view'],
    ['M', 'Mute'],
    ['?', 'This sheet'],
  ],
  'In a level': [
    ['Z', 'Undo'],
    ['R', 'Restart'],
    ['Space', 'Wait, while at rest'],
    ['H', 'Hint'],
    ['Enter', 'Take the hinted move'],
    ['E', 'Level editor'],
    ['`', 'Nav console (backquote)'],
  ],
  'In Lockdown': [
    ['Enter', 'Set down, or take back'],
    ['C P', 'Crate, plate'],
    ['Space', 'Launch, or skip'],
    ['Z R', 'Undo, clear'],
    ['B', 'Back to my best'],
    ['H L', 'Hint, boards'],
  ],
  'In Free roam': [
    ['E', 'Answer a call'],
    ['A', 'Alarm'],
    ['C', 'Find me'],
    ['1–4', 'Look at a deck'],
    ['`', 'Nav console'],
  ],
};

/** Shows the rules and the controls. */
export function showHelp(): void {
  showDialog(
    { kind: 'help', eyebrow: 'Suit manual', title: 'How to play' },
    element('dl', { className: 'rules' }, ...RULES.map(([name, meaning]) => entry(name, meaning))),
    section(
      'Controls',
      controlsTable(),
      note('With no air limit, one tap goes. In Free roam, hold a finger down to see a route.'),
    ),
    element(
      'div',
      { className: 'keys' },
      ...Object.entries(KEYS).map(([title, keys]) =>
        section(
          title,
          element('dl', {}, ...keys.map(([key, action]) => entry(keyCaps(key), action))),
        ),
      ),
    ),
    element('a', { href: 'licenses.txt', target: '_blank' }, 'Licence and notices'),
  );
}

function controlsTable(): HTMLElement {
  const columns = ['To', 'Mouse', 'Touch', 'Keyboard'].map((name) =>
    element('th', { scope: 'col' }, name),
  );
  const rows = CONTROLS.map(([action, mouse, touch, keys]) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, action),
      ...[mouse, touch, keyCaps(keys)].map((input) => element('td', {}, input)),
    ),
  );
  return element(
    'table',
    {},
    element('thead', {}, element('tr', {}, ...columns)),
    element('tbody', {}, ...rows),
  );
}

function entry(term: Node | string, meaning: string): HTMLElement {
  return element('div', {}, element('dt', {}, term), element('dd', {}, meaning));
}

function keyCaps(keys: string): HTMLElement {
  // A page translator would take A, E and C for words.
  const cap = (key: string): HTMLElement => element('kbd', { translate: key.length > 1 }, key);
  return element('span', {}, ...keys.split(' ').map(cap));
}
