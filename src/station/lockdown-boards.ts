/** The boards that teach Lockdown, in order. Each is `public/boards/ID.json`. Saves hold these IDs. */
export const DESIGNED_BOARDS: readonly { readonly id: string; readonly name: string }[] = [
  { id: 'toll', name: 'Toll' },
  { id: 'wet-floor', name: 'Wet Floor' },
  { id: 'fair-shares', name: 'Fair Shares' },
];
