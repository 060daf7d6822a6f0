import type { Grid } from '../../pathfinding/index.ts';
import type { BoardPlay } from '../../sim/lockdown/board-play.ts';
import type { Layout } from '../../sim/lockdown/layout.ts';
import type { Race } from '../../sim/lockdown/race.ts';
import { FixedOrderField } from '../../sim/shared/route-fields.ts';
import { Walk } from '../../sim/shared/walk.ts';
import { WorkMeter } from '../../sim/shared/work-budget.ts';
import { isEmpty, type Edit } from '../../station/map-edit.ts';
import type { Station } from '../../station/station.ts';
import type { ConsoleHost, ShownSearch, Situation } from '../../tools/console/console-host.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import type { Stage } from '../../view/shared/stage.ts';

interface BoardConsoleEvents {
  edited(undo: Edit): void;
  /** A lab link has brought the sender's pieces. */
  linked(layout: Layout): void;
}

/** The Nav console's view of a Lockdown board. It shows the Janitor's search, with the pieces down. */
export class BoardConsoleHost implements ConsoleHost {
  readonly isDoseFree = true;
  target: number | undefined;
  private priced: { readonly race: Race; readonly grid: Grid } | undefined;
  private searched: { readonly race: Race; readonly search: ShownSearch } | undefined;

  constructor(
    readonly stage: Stage,
    readonly closing: AbortSignal,
    private readonly hud: Hud,
    private readonly play: BoardPlay,
    private readonly events: BoardConsoleEvents,
  ) {}

  get station(): Station {
    return this.play.station;
  }

  get grid(): Grid {
    const { race, station } = this.play;
    if (this.priced?.race === race) return this.priced.grid;
    const plates = race.layout.filter(({ kind }) => kind === 'plate');
    const grid = station.gridWithPlates(plates.map(({ cell }) => cell));
    for (const { kind, cell } of race.layout) if (kind === 'crate') grid.setCost(cell, Infinity);
    this.priced = { race, grid };
    return grid;
  }

  get shownSearch(): ShownSearch | undefined {
    const { race } = this.play;
    if (this.target === undefined) return undefined;
    if (this.searched?.race !== race || this.searched.search.plan.move !== this.target)
      this.searched = { race, search: this.searchTo(this.target) };
    return this.searched.search;
  }

  firstTarget(): number {
    return this.station.pod!;
  }

  edit(edit: Edit): Edit | undefined {
    const undo = this.play.edit(edit);
    if (!undo) this.hud.warn('That would leave someone with no way to the pod.');
    else if (!isEmpty(undo)) this.events.edited(undo);
    return undo;
  }

  situation(): Situation {
    return { layout: this.play.layout };
  }

  restore(edit: Edit, { layout }: Situation): Edit | undefined {
    const undo = this.edit(edit);
    if (undo && layout) this.events.linked(layout);
    return undo;
  }

  /** Walkers search backward from their goal, so this does too, and breaks ties as they do. */
  private searchTo(goal: number): ShownSearch {
    const { board, layout, station } = this.play;
    const work = new WorkMeter();
    board.setLayout(layout);
    const began = performance.now();
    const field = new FixedOrderField(board.space, goal, work, 0);
    const total = field.costFrom(board.janitor);
    const milliseconds = performance.now() - began;
    const arrives = total < Infinity;
    const walk = new Walk(station, field, board.hazards, work);
    const route = (arrives ? walk.routeFrom(board.janitor) : [board.janitor]).map((cell) => {
      const tick = arrives ? total - field.costFrom(cell) : 0;
      return { cell, tick, air: tick };
    });
    const { tree } = field.search;
    const reached = tree.reached();
    const explored = {
      closed: new Set(reached.filter((cell) => tree.settled[cell])),
      open: new Set(reached.filter((cell) => !tree.settled[cell])),
    };
    return { plan: { move: goal, arrives, route }, explored, milliseconds };
  }
}
