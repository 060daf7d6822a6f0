import type { Medal } from '../../sim/medal.ts';
import './icons.css';

/** Outlines on a square of 24. */
const ICONS = {
  cross: 'M6 6l12 12M18 6L6 18',
  levels: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  signal:
    'M12 11v2M8.5 8a5.5 5.5 0 000 8M15.5 8a5.5 5.5 0 010 8M5.5 4.5a10 10 0 000 15M18.5 4.5a10 10 0 010 15',
  roam: 'M12 3a9 9 0 100 18a9 9 0 100-18M12 9a3 3 0 100 6a3 3 0 100-6M12 3v6m0 6v6M3 12h6m6 0h6',
  settings: 'M3 7h9m6 0h3M3 17h3m6 0h9M12 7a3 3 0 106 0a3 3 0 10-6 0M6 17a3 3 0 106 0a3 3 0 10-6 0',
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
  return drawing('icon', [ICONS[name]]);
}

/** Only a picture: the medal's name goes beside it. */
export function badge(medal: Medal | undefined): SVGElement {
  return drawing(`badge ${medal ?? 'none'}`, BADGES[medal ?? 'none']);
}

function drawing(className: string, outlines: readonly string[]): SVGElement {
  const svg = shape('svg', { class: className, viewBox: '0 0 24 24', 'aria-hidden': 'true' });
  svg.append(...outlines.map((d) => shape('path', { d })));
  return svg;
}

function shape(tag: string, attributes: Record<string, string>): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}
