import type { DistressCall, DistressCalls } from '../../sim/roam/distress-calls.ts';

/** How a call ended. */
interface CallOutcome {
  readonly call: DistressCall;
  readonly isAnswered: boolean;
  readonly words: string;
}

/** Notices, from frame to frame, that a call has been answered or missed. */
export class CallOutcomes {
  private call: DistressCall | undefined;
  private tally: DistressCalls['tally'];

  constructor(private readonly distress: Pick<DistressCalls, 'call' | 'tally'>) {
    this.tally = { ...distress.tally };
  }

  /** Returns each outcome once. A call that the alarm interrupts has none. */
  take(): CallOutcome | undefined {
    const { call, tally: before } = this;
    const { answered, missed, streak } = (this.tally = { ...this.distress.tally });
    this.call = this.distress.call;
    if (!call) return undefined;
    if (answered > before.answered)
      return { call, isAnswered: true, words: streak > 1 ? `RESCUED ×${streak}` : 'RESCUED' };
    return missed > before.missed ? { call, isAnswered: false, words: 'CALL MISSED' } : undefined;
  }
}
