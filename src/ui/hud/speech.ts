import type { Point } from '../../pathfinding/index.ts';
import type { Moment } from '../../sim/puzzle/moment.ts';
import { Random } from '../../station/random.ts';
import type { MapTag } from './map-tags.ts';

const SHOWN_SECONDS = 2.4;

const LINES = {
  turnsBack: [
    'On second thought…',
    'Not at that price.',
    'Other way, then.',
    'Who put that there?',
    'I know a better way.',
    'Changed my mind.',
  ],
  aboard: [
    'Made it.',
    'I call the window.',
    'Knew the way all along.',
    'Room for one more?',
    'Easy. Why the fuss?',
    'Strapped in.',
  ],
  janitorStarts: ['Tidying time.', 'That pod is out of place.', 'Mind your feet.', 'Closing up!'],
  janitorTurnsBack: ['Recalculating. Tsk.', 'Who left this here?', 'Most irregular.'],
  janitorScrubs: ['Spotless.', 'Filthy. Filthy!', 'There. Better.'],
  janitorWins: ['All put away.', 'A place for everything.'],
  janitorLoses: ['…it was right here.', 'And who sweeps up?', 'Scorch marks. Again.'],
} as const;

/** An index in the crew, or the Janitor. */
export type Speaker = number | 'janitor';

/** The short lines that the crew and the Janitor say, each in a bubble that follows its speaker. */
export class Speech {
  private readonly saying = new Map<Speaker, { text: string; secondsLeft: number }>();
  private last: Moment | undefined;

  /** `names` are the crew's. Each of them always says the same line on the same occasion. */
  constructor(
    private readonly names: readonly string[],
    private readonly levelId: string,
  ) {}

  say(speaker: Speaker, occasion: keyof typeof LINES): void {
    const seed = speaker === 'janitor' ? this.levelId : (this.names[speaker] ?? `${speaker}`);
    const text = new Random(seed + occasion).pick<string>(LINES[occasion]);
    this.saying.set(speaker, { text, secondsLeft: SHOWN_SECONDS });
  }

  /** Call on every frame. It starts the lines that follow from what has changed since the last. */
  tagsAt(now: Moment, seconds: number): MapTag[] {
    const { last, saying } = this;
    this.last = now;
    if (last && now.clock < last.clock) saying.clear();
    else if (last) this.react(last, now);
    return [...saying].flatMap(([speaker, line]): MapTag[] => {
      if ((line.secondsLeft -= seconds) <= 0) saying.delete(speaker);
      const at: Point = speaker === 'janitor' ? now.janitor! : now.crew[speaker];
      return [{ at, kind: 'speech', text: line.text }];
    });
  }

  private react(last: Moment, now: Moment): void {
    now.crew.forEach(({ status }, i) => {
      if (status === 'aboard' && last.crew[i].status !== 'aboard') this.say(i, 'aboard');
    });
    if (now.janitor?.status === 'aboard' && last.janitor?.status !== 'aboard')
      this.say('janitor', 'janitorWins');
    else if (now.clean.size > last.clean.size) this.say('janitor', 'janitorScrubs');
  }
}
