export interface Chapter {
  readonly name: string;
  readonly levels: readonly CampaignLevel[];
}

interface CampaignLevel {
  /** The level is `public/levels/ID.json`. Saves hold these IDs, so they never change. */
  readonly id: string;
  readonly name: string;
  /** An optional level, which the way through the story passes by. */
  readonly isSideTrip?: boolean;
}

export const CHAPTERS: readonly Chapter[] = [
  {
    name: 'Cold Start',
    levels: [
      { id: 'thaw', name: 'Thaw' },
      { id: 'long-way-round', name: 'The Long Way Round' },
      { id: 'short-of-breath', name: 'Short of Breath' },
      { id: 'one-light', name: 'One Light' },
      { id: 'borrowed-light', name: 'Borrowed Light' },
      { id: 'trade-winds', name: 'Trade Winds' },
    ],
  },
  {
    name: 'Other Voices',
    levels: [
      { id: 'crossfire', name: 'Crossfire' },
      { id: 'second-heartbeat', name: 'Second Heartbeat' },
      { id: 'moth', name: 'Moth' },
      { id: 'upstairs', name: 'Upstairs' },
      { id: 'metronome', name: 'Metronome' },
      { id: 'after-you', name: 'After You' },
    ],
  },
  {
    name: 'Lights Out',
    levels: [
      { id: 'my-own-hand', name: 'My Own Hand' },
      { id: 'dumbwaiter', name: 'Dumbwaiter' },
      { id: 'slipstream', name: 'Slipstream' },
      { id: 'night-shift', name: 'Night Shift' },
      { id: 'the-core', name: 'The Core' },
      { id: 'last-one-out', name: 'Last One Out' },
    ],
  },
];

/** Every level of the campaign, in order. */
export const CAMPAIGN = CHAPTERS.flatMap(({ levels }) => levels);

/** The level after which the player learns who Dispatch is. */
export const REVEAL_LEVEL = 'after-you';

/** A station with no air limit and no goal, for drifting and for the Nav console. */
export const SANDBOX = { id: 'halcyon', name: 'Halcyon Station' } as const;
