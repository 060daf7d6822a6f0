import type { Reply } from './worker-messages.ts';

/** The times describe this many of the latest searches. */
const TIMED_SEARCHES = 512;
/** The rate of requests is smoothed over about this many frames. */
const SMOOTHING_FRAMES = 60;

export interface Metrics {
  /** The mean and 99th percentile of the latest searches, in milliseconds of computing. */
  readonly mean: number;
  readonly p99: number;
  /** The longest search so far, in milliseconds. */
  readonly longest: number;
  readonly requestsPerFrame: number;
  /** Requests not yet answered, whether they wait for the budget or for the worker. */
  readonly queueLength: number;
  readonly searches: number;
  readonly cacheHits: number;
  /** Routes read from a field that was already built. */
  readonly fieldHits: number;
}

/** Collects the counts and timings that the Nav console shows. */
export class MetricsRecorder {
  private readonly counts = { search: 0, cache: 0, field: 0, sealed: 0 };
  private readonly times = new Float64Array(TIMED_SEARCHES);
  private summary: Pick<Metrics, 'mean' | 'p99'> | undefined = { mean: 0, p99: 0 };
  private longest = 0;
  private rate = 0;
  private sentThisFrame = 0;

  sent(count: number): void {
    this.sentThisFrame += count;
  }

  endFrame(): void {
    this.rate += (this.sentThisFrame - this.rate) / SMOOTHING_FRAMES;
    this.sentThisFrame = 0;
  }

  answered({ source, milliseconds }: Reply): void {
    const earlier = this.counts[source]++;
    if (source !== 'search') return;
    this.times[earlier % TIMED_SEARCHES] = milliseconds;
    this.longest = Math.max(this.longest, milliseconds);
    this.summary = undefined;
  }

  read(queueLength: number): Metrics {
    return {
      ...(this.summary ??= this.summarise()),
      longest: this.longest,
      requestsPerFrame: this.rate,
      queueLength,
      searches: this.counts.search,
      cacheHits: this.counts.cache,
      fieldHits: this.counts.field,
    };
  }

  private summarise(): Pick<Metrics, 'mean' | 'p99'> {
    const times = this.times.slice(0, this.counts.search).sort();
    return {
      mean: times.reduce((sum, time) => sum + time) / times.length,
      p99: times[Math.ceil(0.99 * times.length) - 1],
    };
  }
}
