import type { Leg } from '../../sim/puzzle/leg.ts';
import { isStranded, forecastWalkers } from '../../sim/puzzle/forecast.ts';
import type { Plan, RoutePlanner } from '../../sim/puzzle/route-planner.ts';
import type { GameRules } from '../../sim/puzzle/game-rules.ts';
import type { Hint } from '../../sim/puzzle/solver/hint.ts';
import { hasJanitorWon, isLost, type State } from '../../sim/puzzle/state.ts';
import type { Station } from '../../station/station.ts';
import { formOf, isSingleUse } from '../../station/fixture.ts';
import { needsPowerText } from '../../ui/unreachable-text.ts';
import { formatAir } from '../../ui/dom.ts';
import { janitorNote, nameOf, walkerWarning } from './walker-messages.ts';

/** What arriving on a cell would do, or why it would do nothing. */
export function arrivalText(rules: GameRules, state: State, cell: number): string | undefined {
  const { station } = rules;
  const fixture = station.fixtureOn(cell);
  const shafts = station.shafts.filter(({ top, bottom }) => top === cell || bottom === cell);
  if (shafts.some((shaft) => station.wiring.runs(shaft, rules.powerOf(state))))
    return 'To ride it, pick a spot on another deck';
  if (shafts.length > 0)
    return needsPowerText(station, 'Lift', station.wiring.socketsOf(shafts[0]));
  if (!fixture) return undefined;
  const usable = rules.usableForm(fixture, state);
  if (state.locked & fixture.bit) return 'This plate is bolted down';
  if (!usable) return formOf(fixture, state.stock)?.refusal;
  const sleeper = state.crew.findIndex((each) => each.status === 'asleep' && each.cell === cell);
  return usable.label({
    canisterAir: station.level.canisterAir,
    sleeperName: nameOf(station, sleeper),
  });
}

/** A note for a preview, on something that its line and price do not show. */
export function previewNote(
  rules: GameRules,
  { move, route }: Plan,
  { from, to, arrival }: Leg,
): string | undefined {
  if (move === 'wait') return undefined;
  const waited = route.filter(({ cell }, i) => cell === route[i - 1]?.cell).length;
  const forCrew = to.launched ? to.tick - arrival! : 0;
  if (forCrew > 0) return `${formatAir(forCrew)} of that is waiting for the crew`;
  if (waited > 0 && !isLost(to)) return `${formatAir(waited)} of that is waiting for a gap`;
  const stuck = forecastWalkers(rules, to).findIndex(
    ({ fate }, i) => fate === 'awake' && to.crew[i]?.status === 'awake',
  );
  if (stuck >= 0 && to.stock !== from.stock)
    return `${nameOf(rules.station, stuck)} would stay put, with no way to the pod`;
  const delay = janitorNote(rules, from, to);
  if (delay) return delay;
  const [passed] = route.slice(1, -1).flatMap(({ cell }) => {
    const fixture = rules.station.fixtureOn(cell);
    return fixture && isSingleUse(fixture) && rules.usableForm(fixture, from) ? fixture.kind : [];
  });
  return passed && `Passing the ${passed} does nothing: stop on it`;
}

/** The most serious warning about a move, if there is any. */
export function warningFor(planner: RoutePlanner, { move, from, to }: Leg): string | undefined {
  const { rules } = planner;
  const { station } = rules;
  const dead = to.crew.findIndex(({ status }) => status === 'dead');
  if (dead >= 0) return `${nameOf(station, dead)} would die in the radiation`;
  if (to.air < 0) return 'You would run out of air';
  if (hasJanitorWon(to)) return 'The Janitor would get to the pod first';
  if (to.launched) return undefined;
  const danger = walkerWarning(rules, from, to);
  if (danger) return danger;
  if (move !== 'wait' && station.fixtureOn(move)?.kind === 'pod') return whyPodStays(rules, to);
  return isStranded(planner, to) ? 'Neither the pod nor a canister would be in reach' : undefined;
}

function whyPodStays(rules: GameRules, state: State): string {
  const asleep = state.crew.findIndex(({ status }) => status === 'asleep');
  if (asleep >= 0) return `The pod will not leave while ${nameOf(rules.station, asleep)} sleeps`;
  const stuck = forecastWalkers(rules, state).findIndex(({ fate }) => fate === 'awake');
  return `${nameOf(rules.station, stuck)} has no way to the pod`;
}

export function lossText(station: Station, state: State): { title: string; cause: string } {
  const dead = state.crew.findIndex(({ status }) => status === 'dead');
  if (dead < 0 && state.air < 0)
    return { title: 'Out of air', cause: 'That move took more air than you had left.' };
  if (dead < 0) {
    const cause = 'It got there before everyone was aboard. Be quicker, or make its way dearer.';
    return { title: 'The Janitor put the pod away', cause };
  }
  return {
    title: `${nameOf(station, dead)} did not make it`,
    cause: `Crew ignore radiation, and their cheapest way led through it. ${
      station.hasPulses
        ? 'They never wait for a pulse, so choose when to wake them.'
        : `${station.hasPlatesOrJanitor ? 'Prices' : 'Light and doors'} decide which way that is.`
    }`,
  };
}

export function hintText(
  rules: GameRules,
  state: State,
  hint: Hint,
  device: 'mouse' | 'touch',
): string {
  const isTouch = device === 'touch';
  if (hint.advice === 'move') {
    const finish = `The best finish from here uses ${formatAir(hint.air)} air in all.`;
    if (hint.move === 'wait')
      return `Hint: Wait. ${isTouch ? 'Tap the Wait button' : 'Press Wait or Enter'}. ${finish}`;
    const what = arrivalText(rules, state, hint.move) ?? 'Go to the marked place';
    // Where moves cost air, the first tap only shows the route.
    const tap = state.air < Infinity ? 'Tap the ringed tile twice' : 'Tap the ringed tile';
    return `Hint: ${what}. ${isTouch ? tap : 'Click the ringed tile, or press Enter'}. ${finish}`;
  }
  const result = hint.certain ? 'There is no win from here' : 'No win was found from here';
  if (hint.advice === 'none') return `${result}, nor from the start.`;
  if (isTouch) return `${result}. Tap Undo ${hint.moves === 1 ? 'once' : `${hint.moves} times`}.`;
  return `${result}. Undo ${hint.moves === 1 ? 'one move' : `${hint.moves} moves`}.`;
}
