import { expect, test } from 'vitest';
import { lossText, previewNote, warningFor } from '../../../src/app/puzzle/messages.ts';
import { spokenForecast } from '../../../src/app/puzzle/walker-messages.ts';
import { WalkerSpeech } from '../../../src/app/puzzle/walker-speech.ts';
import { legOf } from '../../../src/sim/puzzle/leg.ts';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { shippedLevel } from '../../support/levels.ts';

function played(id: string, ...stops: [number, number][]) {
  const sim = new Simulation(shippedLevel(id));
  sim.replay(stops.map(([x, y]) => ({ move: sim.station.cellAt(x, y)! })));
  return sim;
}

function preview({ planner, rules, state, station }: Simulation, x: number, y: number) {
  const plan = planner.plan(state, station.cellAt(x, y)!);
  const leg = legOf(planner, state, plan);
  return { note: previewNote(rules, plan, leg), warning: warningFor(planner, leg) };
}

test('a toll’s delay is the true one, with the gap in the debris that it costs', () => {
  expect(preview(played('closing-time', [12, 8]), 9, 7).note).toBe('Delays the Janitor by 8.0');
  expect(preview(played('missed-connection', [7, 2]), 8, 4).note).toBe(
    'Delays the Janitor by 20.0',
  );
});

test('a move that the Janitor would beat is warned of, and its loss is named', () => {
  const sim = played('closing-time', [10, 2]);
  expect(preview(sim, 16, 7).warning).toBe('The Janitor would get to the pod first');
  sim.order(sim.station.pod!);
  expect(lossText(sim.station, sim.state).title).toBe('The Janitor put the pod away');
});

test('a doomed sleeper’s two prices are told, in a released level too', () => {
  const [bump, moth] = ['speed-bump', 'moth'].map((id) => played(id));
  expect(spokenForecast(bump.rules, bump.state)).toEqual([
    'Abara’s way is deadly: leak 18.4, safe 21.2',
  ]);
  expect(spokenForecast(moth.rules, moth.state)[0]).toMatch(/^Okafor.*leak [\d.]+, safe [\d.]+$/);
});

test('the Janitor speaks when a plate turns it, and a sleeper does not', () => {
  const sim = played('spill', [5, 6]);
  const speech = new WalkerSpeech(sim);
  sim.order(sim.station.cellAt(10, 4)!);
  const now = sim.momentAt(sim.state.tick);
  expect(speech.tagsAt(now, 0)).toMatchObject([{ kind: 'speech', at: now.janitor }]);
});
