import {
  findLevel,
  firstUnwon,
  CAMPAIGN_LEVELS,
  type ListedLevel,
} from '../../ui/menus/level-list.ts';
import { roamOptionsIn } from '../../ui/roam/roam-options.ts';
import type { Saves } from '../../ui/saves/saves.ts';

/** What the query of the page's address asks for. */
export type AddressRequest =
  | { readonly kind: 'level'; readonly destination: ListedLevel }
  | { readonly kind: 'unknown level'; readonly typed: string; readonly onward: ListedLevel }
  | { readonly kind: 'draft'; readonly key: string }
  | ({ readonly kind: 'roam' } & ReturnType<typeof roamOptionsIn>);

/** The address of the scene on show. `state` is what the history entry holds beside it. */
let shown: { readonly url: URL; readonly state: string } | undefined;

/** An address that names nothing asks for the level where the player was. */
export function requestInAddress(saves: Saves): AddressRequest {
  const query = new URLSearchParams(location.search);
  const key = query.get('draft');
  if (key !== null) return { kind: 'draft', key };
  if (query.has('roam')) return { kind: 'roam', ...roamOptionsIn(query) };
  const typed = query.get('level')?.trim() ?? '';
  const onward = findLevel(saves.place ?? '') ?? firstUnwon(saves.results()) ?? CAMPAIGN_LEVELS[0];
  const destination = typed ? findLevel(typed) : onward;
  return destination ? { kind: 'level', destination } : { kind: 'unknown level', typed, onward };
}

/** The packed level of a share link, which outranks the query. */
export function linkInAddress(url: URL | Location = location): string | null {
  return fragmentOf(url).get('level');
}

/** The text that `setAddress` put in this history entry. It outlasts a reload. */
export function stateInHistory(): string {
  return typeof history.state === 'string' ? history.state : '';
}

/** Gives the scene on show its address. 'push' makes the last one a step for Back. */
export function setAddress(address: string, how: 'push' | 'replace', state = ''): void {
  const url = new URL(address, location.href);
  const isSame = url.href === location.href && state === history.state;
  if (!isSame) history[how === 'push' ? 'pushState' : 'replaceState'](state, '', url);
  shown = { url, state };
}

/** Takes the address as it stands for that of the scene on show. */
export function acceptAddress(): void {
  setAddress(location.href, 'replace', stateInHistory());
}

/** Whether the address still names the scene on show. A lab link only adds to a scene. */
export function isSameScene(): boolean {
  return (
    shown !== undefined &&
    shown.url.search === location.search &&
    linkInAddress(shown.url) === linkInAddress() &&
    // An entry that the browser made for a pasted fragment has no state.
    (history.state === null || history.state === shown.state)
  );
}

/** Puts back the address of the scene on show, after a pasted fragment that opened no other. */
export function restoreAddress(keep: 'the lab link' | 'nothing'): void {
  const url = new URL(shown?.url ?? location.href);
  const fragment = new URLSearchParams();
  const level = shown && linkInAddress(shown.url);
  const lab = fragmentOf(location).get('lab');
  if (level) fragment.set('level', level);
  if (lab !== null && keep === 'the lab link') fragment.set('lab', lab);
  url.hash = fragment.toString();
  history.replaceState(shown?.state ?? history.state, '', url);
}

function fragmentOf({ hash }: URL | Location): URLSearchParams {
  return new URLSearchParams(hash.slice(1));
}
