import { CostLayers, TRAFFIC_REFRESHES } from '../../navigation/engine/cost-layers.ts';
import type { NavigationService } from '../../navigation/navigation-service.ts';
import { TICKS_PER_SECOND } from '../../sim/roam/clock.ts';
import type { RoamCommand, World } from '../../sim/roam/world.ts';

/**
 * Passes the world's route requests and map changes to the navigation service, and returns its
 * answers as commands.
 */
export class RouteDispatcher {
  private layersDue = 0;
  private trafficHistory: Int32Array[] = [];

  constructor(
    private readonly world: World,
    private readonly service: NavigationService,
    private readonly send: (command: RoamCommand) => void,
  ) {}

  /** The layers as the worker now has them. */
  layers(): CostLayers {
    const { station, leaks, tick } = this.world;
    const layers = new CostLayers(station.grid);
    layers.setRadiation(leaks.layerAt(tick));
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
      service.setRadiation(world.leaks.layerAt(world.tick));
    }
    for (const { order, request } of world.routing.outbox.splice(0)) {
      service.request(request).then(
        (answer) => this.send({ type: 'route', unit: request.unit, order, answer }),
        // It was replaced by a newer one, or the service has ended and has said why.
        () => {},
      );
    }
  }
}
