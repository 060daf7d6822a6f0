export const MEDALS = ['bronze', 'silver', 'gold'] as const;

export type Medal = (typeof MEDALS)[number];

/** How far over par each medal goes, in hundredths. */
export const MARGIN = { gold: 3, silver: 15 } as const;

/** The most air that earns a medal. Any win earns bronze. */
export function airFor(medal: keyof typeof MARGIN, par: number): number {
  return Math.floor((par * (100 + MARGIN[medal])) / 100);
}

export function medalFor(used: number, par: number): Medal {
  if (used <= airFor('gold', par)) return 'gold';
  return used <= airFor('silver', par) ? 'silver' : 'bronze';
}

/** The share of a Lockdown board's best lead that earns silver. */
const SILVER_LEAD = 0.75;

/** The least lead in ticks that earns a medal on a Lockdown board. */
export function leadFor(medal: Medal, bestLead: number): number {
  return { gold: bestLead, silver: Math.ceil(SILVER_LEAD * bestLead), bronze: 1 }[medal];
}

/** For a launch that wins. */
export function medalForLead(lead: number, bestLead: number): Medal {
  return lead >= bestLead ? 'gold' : lead >= leadFor('silver', bestLead) ? 'silver' : 'bronze';
}
