export type FixtureKind = 'pod' | 'canister' | 'cell' | 'socket' | 'sleeper';

/** Something that acts when it is the astronaut's destination. It stands on deck plating. */
export interface Fixture {
  readonly kind: FixtureKind;
  readonly cell: number;
  /** Its own bit in a stock: set while it holds its air, its power cell or its sleeper. */
  readonly bit: number;
}

/** A stock has 31 bits. */
export const MAX_FIXTURES = 31;

export const START_SYMBOL = '@';

export const FIXTURE_SYMBOLS: Readonly<
  Record<string, { readonly kind: FixtureKind; readonly stocked: boolean } | undefined>
> = {
  P: { kind: 'pod', stocked: false },
  O: { kind: 'canister', stocked: true },
  C: { kind: 'cell', stocked: true },
  S: { kind: 'socket', stocked: false },
  F: { kind: 'socket', stocked: true },
  K: { kind: 'sleeper', stocked: true },
};
