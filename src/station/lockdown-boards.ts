/** The boards that teach Lockdown, in order. Each is `public/boards/ID.json`. Saves hold these IDs. */
export const DESIGNED_BOARDS: readonly { readonly id: string; readonly name: string }[] = [
  { id: 'toll', name: 'Toll' },
  { id: 'wet-floor', name: 'Wet Floor' },
  { id: 'fair-shares', name: 'Fair Shares' },
  { id: 'two-birds', name: 'Two Birds' },
  { id: 'second-best', name: 'Second Best' },
  { id: 'cutting-corners', name: 'Cutting Corners' },
  { id: 'express', name: 'Express' },
  { id: 'straggler', name: 'Straggler' },
  { id: 'clean-sweep', name: 'Clean Sweep' },
  { id: 'funnel', name: 'Funnel' },
  { id: 'about-turn', name: 'About Turn' },
  { id: 'grand-tour', name: 'Grand Tour' },
];
