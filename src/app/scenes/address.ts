import { findBoard, type ListedBoard } from '../../ui/lockdown/board-list.ts';
import {
  findLevel,
  firstUnwon,
  CAMPAIGN_LEVELS,
  type ListedLevel,
} from '../../ui/menus/level-list.ts';
import { roamOptionsIn } from '../../ui/roam/roam-options.ts';
import type { Saves } from '../../ui/saves/saves.ts';

/** What the query of the page's address asks for. */
type AddressRequest =
  | { readonly kind: 'level'; readonly destination: ListedLevel }
  | { readonly kind: 'unknown level'; readonly typed: string; readonly onward: ListedLevel }
  | { readonly kind: 'board'; readonly board: ListedBoard }
  | { readonly kind: 'unknown board'; readonly typed: string }
  | { readonly kind: 'draft'; readonly key: string }
  | ({ readonly kind: 'roam' } & ReturnType<typeof roamOptionsIn>);

/** The address of the open scene. `state` is the text stored in its history entry. */
let currentAddress: { readonly url: URL; readonly state: string } | undefined;

/** A pasted fragment leaves a second history entry for the open scene. Back must not reopen it. */
let hasPastedEntry = false;

/** Reads the query. If it names no scene, the request is for the level that was last played. */
export function requestInAddress(saves: Saves): AddressRequest {
  const query = new URLSearchParams(location.search);
  const key = query.get('draft');
  if (key !== null) return { kind: 'draft', key };
  if (query.has('roam')) return { kind: 'roam', ...roamOptionsIn(query) };
  const typedBoard = query.get('lockdown');
  if (typedBoard !== null) {
    const board = findBoard(typedBoard);
    return board ? { kind: 'board', board } : { kind: 'unknown board', typed: typedBoard };
  }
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

/** Sets the address of the open scene. With 'push', Back returns to the previous address. */
export function setAddress(address: string, how: 'push' | 'replace', state = ''): void {
  const url = new URL(address, location.href);
  const isSame = url.href === location.href && state === history.state;
  if (!isSame) history[how === 'push' ? 'pushState' : 'replaceState'](state, '', url);
  currentAddress = { url, state };
  hasPastedEntry = false;
}

/** Records the browser's current address as that of the open scene. */
export function acceptAddress(): void {
  setAddress(location.href, 'replace', stateInHistory());
}

/** Whether the address changed only by a pasted fragment, such as `#lab=`, that names no other scene. */
export function isSameScene(): boolean {
  // An entry that the browser made for a pasted fragment has no state.
  const isPasted = history.state === null && location.hash !== '';
  return (
    currentAddress !== undefined &&
    currentAddress.url.search === location.search &&
    linkInAddress(currentAddress.url) === linkInAddress() &&
    (isPasted || (hasPastedEntry && history.state === currentAddress.state))
  );
}

/** Restores the open scene's address, after a pasted fragment that did not open another scene. */
export function restoreAddress(keep: 'the lab link' | 'nothing'): void {
  const url = new URL(currentAddress?.url ?? location.href);
  const fragment = new URLSearchParams();
  const level = currentAddress && linkInAddress(currentAddress.url);
  const lab = fragmentOf(location).get('lab');
  if (level) fragment.set('level', level);
  if (lab !== null && keep === 'the lab link') fragment.set('lab', lab);
  url.hash = fragment.toString();
  history.replaceState(currentAddress?.state ?? history.state, '', url);
  hasPastedEntry = true;
}

function fragmentOf({ hash }: URL | Location): URLSearchParams {
  return new URLSearchParams(hash.slice(1));
}
