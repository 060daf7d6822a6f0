import { MapCopy } from '../engine/map-copy.ts';
import { TripRouter } from '../engine/trip-router.ts';
import { withoutPause } from '../engine/sliced-search.ts';
import { destinationOf } from '../engine/trip.ts';
import type { Answer } from '../request.ts';
import type { FailureReport } from './failure-report.ts';

/** Runs a failed request again, by the worker's own methods. */
export function replay({ map, radiation, request }: FailureReport): Answer {
  const mapCopy = new MapCopy(map);
  mapCopy.layers.setRadiation(radiation);
  const trip = { request, destination: destinationOf(request), askedAt: mapCopy.revision };
  return withoutPause(new TripRouter(mapCopy, () => 1).route(trip));
}
