import { destinationOf, firstUnwon, STOPS, type Destination } from '../../ui/menus/destination.ts';
import { charterIn } from '../../ui/roam/charter.ts';
import type { Saves } from '../../ui/saves/saves.ts';

/** What the query of the page's address asks for. */
export type Wish =
  | { readonly kind: 'level'; readonly destination: Destination }
  | { readonly kind: 'unknown level'; readonly typed: string; readonly onward: Destination }
  | { readonly kind: 'draft'; readonly key: string }
  | ({ readonly kind: 'roam' } & ReturnType<typeof charterIn>);

/** An address that names nothing asks for the level where the player was. */
export function wishInAddress(saves: Saves): Wish {
  const query = new URLSearchParams(location.search);
  const key = query.get('draft');
  if (key !== null) return { kind: 'draft', key };
  if (query.has('roam')) return { kind: 'roam', ...charterIn(query) };
  const typed = query.get('level')?.trim() ?? '';
  const onward = destinationOf(saves.place ?? '') ?? firstUnwon(saves.results()) ?? STOPS[0];
  const destination = typed ? destinationOf(typed) : onward;
  return destination ? { kind: 'level', destination } : { kind: 'unknown level', typed, onward };
}

/** The packed level of a share link, which outranks the query. */
export function linkInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get('level');
}
