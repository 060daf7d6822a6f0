import type { FormatError } from '../../formats/format-error.ts';
import { AIR, type Level } from '../../station/level-format.ts';
import { Station } from '../../station/station.ts';
import { messageOf } from '../../ui/text-format.ts';
import type { Review } from './draft/solver-review.ts';
import type { EditorHost } from './editor-host.ts';

const MAX_FAULTS = 50;
/** How long the level must rest before the solver is started, in ms. */
const PAUSE = 250;

/** One state of a draft, looked over: its faults at once, and the solver's word when that comes. */
export class DraftCheck {
  readonly station: Station;
  readonly faults: FormatError[] = [];
  review: Review | undefined;
  private readonly reviewed: Promise<void>;
  private readonly dropped = new AbortController();

  constructor(
    readonly level: Level,
    host: EditorHost,
  ) {
    const { faults } = this;
    this.station = new Station(level, (fault) => faults.length < MAX_FAULTS && faults.push(fault));
    this.reviewed = faults.length > 0 ? Promise.resolve() : this.ask(host);
  }

  /** With its par, if that is known by now. */
  get levelWithPar(): Level {
    const par = this.review?.par;
    return par === undefined || par > AIR.most ? this.level : { ...this.level, par };
  }

  /** Waits for the solver, so that a file or a link has its par. */
  async finished(): Promise<Level> {
    await this.reviewed;
    return this.levelWithPar;
  }

  drop(): void {
    this.dropped.abort();
  }

  private async ask(host: EditorHost): Promise<void> {
    const { signal } = this.dropped;
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    if (signal.aborted) return;
    this.review = await host
      .review(this.level, signal)
      .catch((error: unknown) => ({ title: 'The solver could not run', words: messageOf(error) }));
  }
}
