import { START_SYMBOL } from './fixture.ts';
import { MAX_OWN_COSTS, type Level } from './level-format.ts';
import { GROUNDS, TERRAIN } from './terrain.ts';

/** After the ten digits come characters that have no letter case, and mean nothing else in a map. */
const FIRST_SPARE_SYMBOL = 0x4e00;

/** Gives each cost a symbol for a level's map: that of a terrain, or else one listed in the level's `costs`. */
export class CostSymbols {
  private readonly symbols = new Map<number, string>();
  private readonly own: NonNullable<Level['costs']>;
  private readonly taken: Set<string>;
  private tried = 0;

  constructor(listed: Level['costs'] = []) {
    this.own = [...listed];
    this.taken = new Set(listed.map(({ symbol }) => symbol));
    for (const { symbol, cost } of listed)
      if (symbol !== START_SYMBOL) this.symbols.set(cost, symbol);
    for (const ground of GROUNDS) this.symbols.set(TERRAIN[ground].cost, TERRAIN[ground].symbol);
  }

  /** The value for the level's `costs`. */
  get listed(): Level['costs'] {
    return this.own.length > 0 ? this.own : undefined;
  }

  /** Undefined once the level lists as many costs as it can. */
  symbolFor(cost: number): string | undefined {
    if (!this.symbols.has(cost) && this.own.length < MAX_OWN_COSTS) {
      let symbol: string;
      do {
        const index = this.tried++;
        symbol = index < 10 ? String(index) : String.fromCharCode(FIRST_SPARE_SYMBOL + index);
      } while (this.taken.has(symbol));
      this.own.push({ symbol, cost });
      this.symbols.set(cost, symbol);
    }
    return this.symbols.get(cost);
  }
}
