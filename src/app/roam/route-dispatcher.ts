import { CostLayers, TRAFFIC_REFRESHES } from '../../navigation/engine/cost-layers.ts';
import type { NavigationService } from '../../navigation/navigation-service.ts';
import { nearbyRoute } from '../../navigation/nearby-route.ts';
import type { Answer, RouteRequest, SparseLayer } from '../../navigation/request.ts';
import { TICKS_PER_SECOND } from '../../sim/roam/clock.ts';
import type { RoamCommand, World } from '../../sim/roam/world.ts';

/**
 * Passes the world's route requests and map changes to the navigation service, and returns its
 * answers as commands.
 */
export class RouteDispatcher {
  private layersDue = 0;
  private trafficHistory: Int32Array[] = [];
  private radiation: SparseLayer;
  private playerRequest = new AbortController();

  constructor(
    private readonly world: World,
    private readonly service: NavigationService,
    private readonly send: (command: RoamCommand) => void,
  ) {
    this.radiation = world.leaks.layerAt(world.tick);
  }

  /** The layers as the worker now has them. */
  layers(): CostLayers {
    const layers = new CostLayers(this.world.station.grid);
    layers.setRadiation(this.radiation);
    for (const cells of this.trafficHistory) layers.setTraffic(cells);
    return layers;
  }

  /** Call after a command or a run of ticks. */
  flush(): void {
    const { service, world } = this;
    if (world.changes.length > 0) service.edit(world.changes.splice(0));
    if (world.tick >= this.layersDue) {
      this.layersDue = world.tick + TICKS_PER_SECOND;
      const cells = Int32Array.from(world.walkers, ({ cell, isAboard }) => (isAboard ? -1 : cell));
      this.trafficHistory = [...this.trafficHistory.slice(1 - TRAFFIC_REFRESHES), cells];
      service.setTraffic(cells);
      this.radiation = world.leaks.layerAt(world.tick);
      service.setRadiation(this.radiation);
    }
    for (const { order, request } of world.routing.outbox.splice(0)) {
      const deliver = (answer: Answer): void =>
        this.send({ type: 'route', unit: request.unit, order, answer });
      if (request.priority === 'player') this.routePlayer(request, deliver);
      else service.request(request).then(deliver, ignoreRejection);
    }
  }

  /** A route that stays nearby is found at once, without waiting for the worker. */
  private routePlayer(request: RouteRequest, deliver: (answer: Answer) => void): void {
    this.playerRequest.abort();
    this.playerRequest = new AbortController();
    const { grid } = this.world.station;
    const nearby = nearbyRoute(grid, this.radiation, request.start, request.goals);
    if (nearby) deliver(nearby);
    else this.service.request(request, this.playerRequest.signal).then(deliver, ignoreRejection);
  }
}

/** The request was replaced by a newer one, or the service has ended and has said why. */
function ignoreRejection(): void {}
