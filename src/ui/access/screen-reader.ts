import { byId, element } from '../dom.ts';
import './screen-reader.css';

/** How long a preview must stay the same to be spoken, so that sweeping across the map stays silent. */
const SETTLE_MS = 300;
/** A screen reader may still be reading the lines before the last. */
const LINES_KEPT = 4;

let pendingText = '';
let timer = 0;

/** Has a screen reader say something, even if it has just said the same. */
export function announce(text: string): void {
  const region = byId('announcer');
  region.append(element('p', {}, text));
  if (region.children.length > LINES_KEPT) region.children[0].remove();
}

/** Announces text once it stops changing, so it can be called on every frame. Empty text cancels it. */
export function announceOnceSettled(text: string): void {
  if (text === pendingText) return;
  pendingText = text;
  clearTimeout(timer);
  if (text) timer = window.setTimeout(() => announce(text), SETTLE_MS);
}

/** Joins phrases so that a voice pauses between them. */
export function sentences(...phrases: (string | false | undefined)[]): string {
  return phrases
    .flatMap((phrase) => (phrase ? phrase.split(' · ') : []))
    .map((phrase) => `${phrase}.`)
    .join(' ');
}
