import type { RoamCommand, World } from '../../sim/roam/world.ts';
import { ROAM_THEME } from '../../view/sound/themes.ts';
import { cuesOfCommand, RoamEar } from './roam-ear.ts';
import { sound } from './sound.ts';

/** Sounds Free roam, until `closing` aborts. */
export class RoamSound {
  private readonly ear: RoamEar;

  constructor(world: World, closing: AbortSignal) {
    this.ear = new RoamEar(world);
    closing.addEventListener('abort', () => sound.relax());
  }

  sent(command: RoamCommand): void {
    sound.play(...cuesOfCommand(command));
  }

  frame(): void {
    sound.play(...this.ear.listen());
    sound.mood = { theme: ROAM_THEME, ...this.ear.feeling };
  }
}
