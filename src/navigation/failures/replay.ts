import { Chart } from '../engine/chart.ts';
import { Router } from '../engine/router.ts';
import { withoutPause } from '../engine/searcher.ts';
import { destinationOf } from '../engine/trip.ts';
import type { Answer } from '../request.ts';
import type { Incident } from './report.ts';

/** Runs a failed request again, by the worker's own methods. */
export function replay({ map, radiation, request }: Incident): Answer {
  const chart = new Chart(map);
  chart.layers.setRadiation(radiation);
  const trip = { request, destination: destinationOf(request), askedAt: chart.revision };
  return withoutPause(new Router(chart, () => 1).route(trip));
}
