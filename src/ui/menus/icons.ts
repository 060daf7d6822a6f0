import type { Medal } from '../../sim/medal.ts';
import './icons.css';

/** Outlines on a square of 24. */
const ICONS = {
  cross: 'M6 6l12 12M18 6L6 18',
  levels: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  signal:
    'M12 11v2M8.5 8a5.5 5.5 0 000 8M15.5 8a5.5 5.5 0 010 8M5.5 4.5a10 10 0 000 15M18.5 4.5a10 10 0 010 15',
  lockdown: 'M5 10.5h14V21H5zM8 10.5v-3a4 4 0 018 0v3M12 14.5V17',
  best: 'M12 3.5l2.6 5.6 6 .7-4.5 4.1 1.2 6-5.3-3-5.3 3 1.2-6L3.4 9.8l6-.7z',
  roam: 'M12 3a9 9 0 100 18a9 9 0 100-18M12 9a3 3 0 100 6a3 3 0 100-6M12 3v6m0 6v6M3 12h6m6 0h6',
  outpost: 'M9 9h6v6H9zM2 9.5h4v5H2zM18 9.5h4v5h-4zM6 12h3m6 0h3M12 9V5.5',
  city: 'M12 9.5a2.5 2.5 0 100 5a2.5 2.5 0 100-5M2.5 2.5h5v5h-5zM16.5 2.5h5v5h-5zM2.5 16.5h5v5h-5zM16.5 16.5h5v5h-5zM7.5 5h9M7.5 19h9M5 7.5v9M19 7.5v9M12 5v4.5m0 5V19M5 12h4.5m5 0H19',
  dice: 'M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1',
  settings: 'M3 7h9m6 0h3M3 17h3m6 0h9M12 7a3 3 0 106 0a3 3 0 10-6 0M6 17a3 3 0 106 0a3 3 0 10-6 0',
  help: 'M12 3a9 9 0 100 18a9 9 0 100-18M9.4 9.6a2.6 2.6 0 114 2.2c-.9.6-1.4 1-1.4 1.9M12 16.7v.1',
  sound: 'M3 9.5v5h4l5 4v-13l-5 4zM15.5 9a4.5 4.5 0 010 6M18.5 6a9 9 0 010 12',
  muted: 'M3 9.5v5h4l5 4v-13l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  more: 'M4 6h16M4 12h16M4 18h16',
  undo: 'M8 4L3.5 8.5L8 13M4 8.5h10.5a5.5 5.5 0 010 11H9',
  redo: 'M16 4l4.5 4.5L16 13M20 8.5H9.5a5.5 5.5 0 000 11H15',
  restart: 'M19.5 3.5v5h-5M19.3 8.5A8 8 0 1020 13',
  wait: 'M6 3h12M6 21h12M7.5 3c0 6 4.5 6 4.5 9s-4.5 3-4.5 9M16.5 3c0 6-4.5 6-4.5 9s4.5 3 4.5 9',
  hint: 'M9 17c0-3.5-3-4-3-8a6 6 0 0112 0c0 4-3 4.5-3 8zM10 20.5h4',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  console: 'M3 5h18v14H3zM7 9.5l3 2.5-3 2.5M13 15h4',
  edit: 'M4 20l1-4.5L16.5 4L20 7.5L8.5 19zM14 6.5l3.5 3.5',
  play: 'M7 4.5v15L19 12z',
  alarm: 'M4.5 17c2-2 1.5-4 1.5-7a6 6 0 0112 0c0 3-.5 5 1.5 7zM10 20.5h4',
  find: 'M12 6a6 6 0 100 12a6 6 0 100-12M12 2.5V6m0 12v3.5M2.5 12H6m12 0h3.5M12 12v.1',
  map: 'M3 6.5l6-2 6 2 6-2v13l-6 2-6-2-6 2zM9 4.5v13M15 6.5v13',
} as const;

/** A rim and an emblem on a square of 24. Each has a shape of its own, so colour is never the only sign. */
const BADGES = {
  gold: [
    'M12 .8l3.3 3.3h4.6v4.6l3.3 3.3-3.3 3.3v4.6h-4.6L12 23.2l-3.3-3.3H4.1v-4.6L.8 12l3.3-3.3V4.1h4.6z',
    'M12 6.3l1.6 3.6 3.9.4-2.9 2.6.8 3.8-3.4-2-3.4 2 .8-3.8-2.9-2.6 3.9-.4z',
  ],
  silver: [
    'M12 1.5l9.1 5.25v10.5L12 22.5l-9.1-5.25V6.75z',
    'M12 6.5l4.5 3.3v2.4L12 8.9l-4.5 3.3V9.8zM12 11.2l4.5 3.3v2.4L12 13.6l-4.5 3.3v-2.4z',
  ],
  bronze: [
    'M12 2.5a9.5 9.5 0 100 19a9.5 9.5 0 100-19z',
    'M12 8.5l4.5 3.3v2.8L12 11.3l-4.5 3.3v-2.8z',
  ],
  none: ['M12 4a8 8 0 100 16a8 8 0 100-16z'],
} as const;

export type Icon = keyof typeof ICONS;

export function icon(name: Icon): SVGElement {
  return svgOf('icon', [ICONS[name]]);
}

/** Only a picture: the medal's name goes beside it. */
export function badge(medal: Medal | undefined): SVGElement {
  return svgOf(`badge ${medal ?? 'none'}`, BADGES[medal ?? 'none']);
}

function svgOf(className: string, outlines: readonly string[]): SVGElement {
  const svg = svgElement('svg', { class: className, viewBox: '0 0 24 24', 'aria-hidden': 'true' });
  svg.append(...outlines.map((d) => svgElement('path', { d })));
  return svg;
}

function svgElement(tag: string, attributes: Record<string, string>): SVGElement {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}
