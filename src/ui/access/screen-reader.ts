import { byId, element } from '../dom.ts';
import './screen-reader.css';

/** How long a preview must stay the same to be spoken, in ms, so that a sweep across the map is not. */
const SETTLE_TIME = 300;
/** A screen reader may still be reading the lines before the last. */
const LINES_KEPT = 4;

let awaited = '';
let timer = 0;

/** Has a screen reader say something, even if it has just said the same. */
export function announce(text: string): void {
  const region = byId('announcer');
  region.append(element('p', {}, text));
  if (region.children.length > LINES_KEPT) region.children[0].remove();
}

/** For words that are worked out on every frame. Empty words call off the last. */
export function announceOnceSettled(text: string): void {
  if (text === awaited) return;
  awaited = text;
  clearTimeout(timer);
  if (text) timer = window.setTimeout(() => announce(text), SETTLE_TIME);
}

/** Joins phrases so that a voice pauses between them. */
export function sentences(...phrases: (string | false | undefined)[]): string {
  return phrases
    .flatMap((phrase) => (phrase ? phrase.split(' · ') : []))
    .map((phrase) => `${phrase.replace('−', 'Uses ')}.`)
    .join(' ');
}
