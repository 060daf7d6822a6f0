import { forecastWalkers, pricesOfDoom, type WalkerForecast } from '../../sim/puzzle/forecast.ts';
import { WAIT_TICKS, type GameRules } from '../../sim/puzzle/game-rules.ts';
import type { State } from '../../sim/puzzle/state.ts';
import type { Station } from '../../station/station.ts';
import { isPulsing } from '../../station/terrain.ts';
import { formatAir } from '../../ui/dom.ts';
import { doomText, type DoomPrices } from '../../ui/hud/route-tags.ts';

export function nameOf({ level }: Station, member: number): string {
  return level.crew[member] ?? 'Your crewmate';
}

/** The prices of a route that ends in radiation, and the cells of the safe way. Undefined for any other. */
export function doomOf(
  rules: GameRules,
  state: State,
  member: number,
  forecast: WalkerForecast,
): (DoomPrices & { readonly safeRoute: readonly number[] }) | undefined {
  if (forecast.fate !== 'dead' || state.crew[member].status === 'dead') return undefined;
  const { price, safe } = pricesOfDoom(rules, state, member);
  const hazard = endsInPulse(rules.station, forecast) ? 'pulse' : 'leak';
  return { hazard, price, safePrice: safe.price, safeRoute: safe.route };
}

/** The warning about a move that leaves one of the crew on their way into radiation. */
export function walkerWarning(rules: GameRules, from: State, to: State): string | undefined {
  for (const [i, forecast] of forecastWalkers(rules, to).entries()) {
    if (forecast.fate !== 'dead' || to.crew[i].status !== 'awake') continue;
    if (!endsInPulse(rules.station, forecast)) return radiationWarning(rules, from, to, i);
    const delay = from.crew[i].status === 'asleep' ? safeDelay(rules, to, i) : undefined;
    return `${nameOf(rules.station, i)} would meet the pulse while it is hot${delay ? `; safe if woken ${formatAir(delay)} later` : ''}`;
  }
  return undefined;
}

/** What a move's change of prices does to the Janitor's arrival, if anything. */
export function janitorNote(rules: GameRules, from: State, to: State): string | undefined {
  if (!to.janitor || rules.powerOf(from) === rules.powerOf(to)) return undefined;
  const [before, after] = [from, to].map(({ stock }) => janitorArrival(rules, { ...to, stock }));
  if (before === after) return undefined;
  if (after === Infinity) return 'The Janitor would have no way to the pod';
  if (before === Infinity) return 'That opens a way for the Janitor';
  return `${after > before ? 'Delays' : 'Hastens'} the Janitor by ${formatAir(Math.abs(after - before))}`;
}

/** What the tags on the map show, for a player who cannot see them. */
export function spokenForecast(rules: GameRules, state: State): string[] {
  const forecasts = forecastWalkers(rules, state);
  const dooms = state.crew.flatMap((_, i) => {
    const doom = doomOf(rules, state, i, forecasts[i]);
    return doom ? `${nameOf(rules.station, i)}’s way is deadly: ${doomText(doom)}` : [];
  });
  const left = janitorArrival(rules, state) - state.tick;
  return left < Infinity ? [...dooms, `The Janitor reaches the pod in ${formatAir(left)}`] : dooms;
}

function janitorArrival(rules: GameRules, state: State): number {
  const { janitor } = rules.walkersAt({ ...state, crew: [] }, Infinity);
  return janitor?.status === 'aboard' ? janitor.tick : Infinity;
}

function endsInPulse(station: Station, { trail }: WalkerForecast): boolean {
  return trail.slice(-2).some(({ cell }) => isPulsing(station.terrainOn(cell)));
}

function radiationWarning(rules: GameRules, from: State, to: State, member: number): string {
  const { station } = rules;
  const name = nameOf(station, member);
  if (rules.powerOf(from) !== rules.powerOf(to)) {
    return forecastWalkers(rules, from)[member].fate === 'dead'
      ? `Even after that, ${name} walks into the radiation`
      : `That sends ${name} into the radiation`;
  }
  if (station.powerBits === 0) return `${name} walks into the radiation`;
  const change = station.hasPlatesOrJanitor ? 'a price changes' : 'the power changes';
  return `Unless ${change}, ${name} walks into the radiation`;
}

/** The fewest whole waits, in ticks, by which a later start would get one of the crew past the pulses. */
function safeDelay(rules: GameRules, state: State, member: number): number | undefined {
  for (let delay = WAIT_TICKS; delay < rules.hazards.period; delay += WAIT_TICKS) {
    const crew = state.crew.with(member, { ...state.crew[member], tick: state.tick + delay });
    if (forecastWalkers(rules, { ...state, crew })[member].fate !== 'dead') return delay;
  }
  return undefined;
}
