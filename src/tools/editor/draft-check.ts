import type { FormatError } from '../../formats/format-error.ts';
import { AIR, type Level } from '../../station/level-format.ts';
import { Station } from '../../station/station.ts';
import { messageOf } from '../../ui/text-format.ts';
import type { Review } from './draft/review.ts';
import type { EditorHost } from './editor-host.ts';

const MAX_ERRORS = 50;
/** The solver starts only once the level has gone unchanged for this long. */
const SOLVER_DELAY_MS = 250;

/**
 * Checks one version of a draft. Map errors are found at once, and the solver's review arrives
 * later.
 */
export class DraftCheck {
  readonly station: Station;
  readonly errors: FormatError[] = [];
  review: Review | undefined;
  private readonly reviewed: Promise<void>;
  private readonly cancellation = new AbortController();

  constructor(
    readonly level: Level,
    host: EditorHost,
  ) {
    const { errors } = this;
    this.station = new Station(level, (error) => errors.length < MAX_ERRORS && errors.push(error));
    this.reviewed = errors.length > 0 ? Promise.resolve() : this.requestReview(host);
  }

  /** The level, with its par if the solver has found one by now. */
  get levelWithPar(): Level {
    const par = this.review?.par;
    return par === undefined || par > AIR.most ? this.level : { ...this.level, par };
  }

  /** Waits for the solver, so that a file or a link has its par. */
  async finished(): Promise<Level> {
    await this.reviewed;
    return this.levelWithPar;
  }

  cancel(): void {
    this.cancellation.abort();
  }

  private async requestReview(host: EditorHost): Promise<void> {
    const { signal } = this.cancellation;
    await new Promise((resolve) => setTimeout(resolve, SOLVER_DELAY_MS));
    if (signal.aborted) return;
    this.review = await host
      .review(this.level, signal)
      .catch((error: unknown) => ({ title: 'The solver could not run', words: messageOf(error) }));
  }
}
