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
