import type { Answer } from '../../navigation/request.ts';
import type { NavigationService } from '../../navigation/navigation-service.ts';
import { TickSpace } from '../../station/ticks.ts';
import type { CellSet, ShownSearch } from '../../tools/console/console-host.ts';
import type { Plan } from '../../sim/puzzle/route-planner.ts';
import { astronautRequest, routeStepsOf } from '../../sim/roam/route-requests.ts';
import type { World } from '../../sim/roam/world.ts';
import { lineThrough } from '../../view/roam/smoothed-route.ts';
import type { DeckPoint } from '../../view/roam/shown-deck.ts';

/** How long a preview is kept, in ms, once the astronaut has moved on or the map has changed. */
const PREVIEW_MAX_AGE_MS = 250;

export interface PreviewedRoute {
  readonly goal: number;
  readonly plan: Plan;
  readonly line: readonly DeckPoint[];
  readonly shownSearch?: ShownSearch;
}

/** Asks the service for the route that a click would take. */
export class RoutePreview {
  current: PreviewedRoute | undefined;
  private asked: { readonly goal: number; readonly inputsKey: string; at: number } | undefined;
  private asking = new AbortController();

  constructor(
    private readonly world: World,
    private readonly service: NavigationService,
  ) {}

  /** `recordSearch` also records the search, for the Nav console. */
  update(goal: number | undefined, recordSearch: boolean): void {
    if (goal === undefined) return this.forget();
    const { astronaut, station, walkers } = this.world;
    const inputsKey = `${astronaut.next} ${station.grid.editLog.revision} ${recordSearch}`;
    const { asked } = this;
    if (
      asked?.goal === goal &&
      (asked.inputsKey === inputsKey || performance.now() < asked.at + PREVIEW_MAX_AGE_MS)
    )
      return;
    // A pending request never expires. Otherwise a long search would be restarted for ever.
    const asking = (this.asked = { goal, inputsKey, at: Infinity });
    const request = { ...astronautRequest(walkers.length, astronaut.next, [goal]), recordSearch };
    this.service.request(request, this.asking.signal).then(
      (answer) => {
        asking.at = performance.now();
        this.current = answer.cells.length > 0 ? this.previewOf(goal, answer) : undefined;
      },
      // It was replaced or dropped, or the service has ended and has said why.
      () => {},
    );
  }

  /** Frees the worker for the astronaut's own request. */
  dropRequest(): void {
    if (this.asked?.at !== Infinity) return;
    this.asking.abort();
    this.asking = new AbortController();
    this.asked = undefined;
  }

  private forget(): void {
    this.dropRequest();
    this.current = this.asked = undefined;
  }

  private previewOf(goal: number, { status, cells, shownSearch }: Answer): PreviewedRoute {
    const plan = planOf(this.world, goal, Array.from(cells), status === 'found');
    return {
      goal,
      plan,
      line: lineThrough(this.world, Array.from(cells)),
      shownSearch: shownSearch && {
        plan,
        milliseconds: shownSearch.milliseconds,
        explored: { open: setOf(shownSearch.open), closed: setOf(shownSearch.closed) },
      },
    };
  }
}

export function planOf(
  { station }: World,
  goal: number,
  cells: readonly number[],
  arrives: boolean,
): Plan {
  return { move: goal, arrives, route: routeStepsOf(new TickSpace(station.grid), cells) };
}

/** As bits: a Set of half a million cells would take a tenth of a second to fill. */
function setOf(cells: Int32Array): CellSet {
  const bits = new Uint8Array((cells.reduce((most, cell) => Math.max(most, cell), 0) >> 3) + 1);
  for (const cell of cells) bits[cell >> 3] |= 1 << (cell & 7);
  return { size: cells.length, has: (cell) => (bits[cell >> 3] & (1 << (cell & 7))) !== 0 };
}
