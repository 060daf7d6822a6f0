import { PLATE_COST } from './terrain.ts';

/** What a fixture does to the game when the astronaut arrives. `GameRules.arrive` carries each out. */
export type FixtureEffect = 'add air' | 'take' | 'put' | 'wake' | 'board';

/** What the astronaut can carry, one at a time. */
export type Item = 'cell' | 'plate';

export const ITEM_NAMES: Readonly<Record<Item, string>> = {
  cell: 'power cell',
  plate: 'drag plate',
};

/** What a preview's words can mention. */
interface Details {
  readonly canisterAir: number;
  readonly sleeperName: string;
}

/** A fixture while it is full, or while it is empty. */
interface FixtureForm {
  /** Its character in a level's map. */
  readonly symbol: string;
  /** What a screen reader calls it. */
  readonly name: string;
  /** Its button in the editor's palette. */
  readonly brush: readonly [name: string, help: string];
  readonly effect: FixtureEffect;
  /** What it gives or takes, if its effect is 'take' or 'put'. */
  readonly item?: Item;
  /** Whether it can never act again once it has acted in this form. */
  readonly locks?: boolean;
  /** The effect's name in the output of `lost-astronaut solve`. */
  readonly action: string;
  /** The preview's label for a move that ends on it. */
  readonly label: (details: Details) => string;
  /** The label when it cannot act, because the astronaut's hands are full or empty. */
  readonly refusal?: string;
  /** The name of a sound effect, played when it acts. */
  readonly sound?: string;
}

/** Acting turns a full fixture into an empty one, or the reverse. One with no empty form is used up. */
type FixtureType = Partial<Record<'full' | 'empty', FixtureForm>>;

const HANDS_FULL = 'You can carry only one thing';

/** Every kind of fixture. A new kind needs an entry here, and one in FIXTURE_ART. */
const TYPES = {
  pod: {
    empty: {
      symbol: 'P',
      name: 'Escape pod',
      brush: ['Pod', 'Where everyone has to get to. There is one.'],
      effect: 'board',
      action: 'board',
      label: () => 'Board the pod',
    },
  },
  sleeper: {
    full: {
      symbol: 'K',
      name: 'Sleeper',
      brush: ['Sleeper', 'Once woken, takes the cheapest way to the pod.'],
      effect: 'wake',
      action: 'wake',
      label: ({ sleeperName }) => `Wake ${sleeperName}`,
      sound: 'woken',
    },
  },
  canister: {
    full: {
      symbol: 'O',
      name: 'Air canister',
      brush: ['Canister', 'Adds air, once.'],
      effect: 'add air',
      action: 'breathe',
      label: ({ canisterAir }) => `Take the canister (+${canisterAir})`,
      sound: 'canister',
    },
  },
  cell: {
    full: {
      symbol: 'C',
      name: 'Power cell',
      brush: ['Cell', 'A loose power cell.'],
      effect: 'take',
      item: 'cell',
      action: 'pick up',
      label: () => 'Take the power cell',
      refusal: HANDS_FULL,
      sound: 'take',
    },
  },
  socket: {
    empty: {
      symbol: 'S',
      name: 'Empty socket',
      brush: ['Socket', 'Goes in a room, which is dark until it has a cell.'],
      effect: 'put',
      item: 'cell',
      action: 'plug in',
      label: () => 'Plug the cell in',
      refusal: 'This socket needs a power cell',
      sound: 'socket',
    },
    full: {
      symbol: 'F',
      name: 'Full socket',
      brush: ['Full socket', 'Goes in a room, and begins with a cell in it.'],
      effect: 'take',
      item: 'cell',
      action: 'unplug',
      label: () => 'Take the cell out',
      refusal: HANDS_FULL,
      sound: 'take',
    },
  },
  mount: {
    empty: {
      symbol: '_',
      name: 'Empty mount',
      brush: ['Mount', 'Takes a drag plate, which is then bolted down.'],
      effect: 'put',
      item: 'plate',
      locks: true,
      action: 'lay plate',
      label: () => 'Bolt the plate down',
      refusal: 'This mount needs a drag plate',
      sound: 'plateLaid',
    },
    full: {
      symbol: 'M',
      name: 'Drag plate',
      brush: ['Drag plate', `Its tile costs ${PLATE_COST} until the plate is lifted.`],
      effect: 'take',
      item: 'plate',
      action: 'lift plate',
      label: () => 'Lift the drag plate',
      refusal: HANDS_FULL,
      sound: 'plateLifted',
    },
  },
} as const satisfies Record<string, FixtureType>;

export type FixtureKind = keyof typeof TYPES;

type AnyForm = {
  [Kind in FixtureKind]: (typeof TYPES)[Kind][keyof (typeof TYPES)[Kind]];
}[FixtureKind];

/** A form, with the actions and sounds that exist as its types, so that the compiler checks their use. */
export type Form = FixtureForm & {
  readonly action: AnyForm['action'];
  readonly sound?: Extract<AnyForm, { sound: string }>['sound'];
};

const FORMS: Readonly<Record<FixtureKind, Partial<Record<'full' | 'empty', Form>>>> = TYPES;

/** Something that acts when it is the astronaut's destination. It stands on deck plating. */
export interface Fixture {
  readonly kind: FixtureKind;
  readonly cell: number;
  /** Its own bit in a stock, which is set while it is full. */
  readonly bit: number;
}

/** A stock is a 32-bit integer, less its sign. */
export const MAX_FIXTURES = 31;

export const START_SYMBOL = '@';

export const JANITOR_SYMBOL = 'J';

export interface FixtureSymbol {
  readonly kind: FixtureKind;
  readonly isFull: boolean;
  readonly form: Form;
}

export const FIXTURE_SYMBOLS: Readonly<Record<string, FixtureSymbol | undefined>> =
  Object.fromEntries(
    (Object.keys(FORMS) as FixtureKind[]).flatMap((kind) =>
      Object.entries(FORMS[kind]).map(([state, form]) => [
        form.symbol,
        { kind, isFull: state === 'full', form },
      ]),
    ),
  );

/** What a fixture is under a stock; undefined once it is used up. */
export function formOf({ kind, bit }: Fixture, stock: number): Form | undefined {
  return stock & bit ? FORMS[kind].full : FORMS[kind].empty;
}

/** Whether acting removes a fixture for good, as it does a canister. */
export function isSingleUse({ kind }: Fixture): boolean {
  return FORMS[kind].empty === undefined;
}
