import type { Level } from '../../station/level-format.ts';
import { Station } from '../../station/station.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { paintGround } from '../../view/art/ground/paint-ground.ts';
import { fitAreaOf } from '../../view/camera/fit-to-screen.ts';
import type { Stage } from '../../view/shared/stage.ts';
import type { BoardHost } from './board-host.ts';

/** A Lockdown board on the stage. */
export class BoardScene {
  readonly station: Station;

  constructor(
    private readonly stage: Stage,
    private readonly hud: Hud,
    level: Level,
    host: BoardHost,
  ) {
    const station = (this.station = new Station(level));
    hud.showTitle(host.eyebrow, level.name);
    stage.ground.show(station, (pen, area, pixels) => paintGround(pen, station, area, pixels));
    stage.viewport.fit(fitAreaOf(station));
  }

  destroy(): void {
    this.stage.clear();
    this.hud.clear();
  }
}
