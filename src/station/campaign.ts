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
      { id: 'speed-bump', name: 'Speed Bump' },
      { id: 'give-and-take', name: 'Give and Take' },
      { id: 'one-light', name: 'One Light' },
      { id: 'short-of-breath', name: 'Short of Breath' },
      { id: 'closing-time', name: 'Closing Time' },
      { id: 'borrowed-light', name: 'Borrowed Light' },
      { id: 'two-tolls', name: 'Two Tolls' },
      { id: 'trade-winds', name: 'Trade Winds' },
    ],
  },
  {
    name: 'Other Voices',
    levels: [
      { id: 'second-heartbeat', name: 'Second Heartbeat' },
      { id: 'moth', name: 'Moth' },
      { id: 'false-start', name: 'False Start' },
      { id: 'crossfire', name: 'Crossfire' },
      { id: 'spill', name: 'Spill' },
      { id: 'metronome', name: 'Metronome' },
      { id: 'same-again', name: 'Same Again' },
      { id: 'upstairs', name: 'Upstairs', isSideTrip: true },
      { id: 'dumbwaiter', name: 'Dumbwaiter', isSideTrip: true },
      { id: 'spacewalk', name: 'Spacewalk' },
      { id: 'bait', name: 'Bait' },
      { id: 'after-you', name: 'After You' },
    ],
  },
  {
    name: 'Lights Out',
    levels: [
      { id: 'my-own-hand', name: 'My Own Hand' },
      { id: 'head-start', name: 'Head Start' },
      { id: 'slipstream', name: 'Slipstream' },
      { id: 'night-shift', name: 'Night Shift' },
      { id: 'the-core', name: 'The Core', isSideTrip: true },
      { id: 'lamplighter', name: 'Lamplighter' },
      { id: 'downdraught', name: 'Downdraught' },
      { id: 'missed-connection', name: 'Missed Connection' },
      { id: 'service-stairs', name: 'Service Stairs' },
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
