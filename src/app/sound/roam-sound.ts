import type { RoamCommand, World } from '../../sim/roam/world.ts';
import { ROAM_THEME } from '../../view/sound/music-themes.ts';
import { cuesOfCommand, RoamSoundEvents } from './roam-sound-events.ts';
import { sound } from './sound.ts';

/** Plays Free roam's sound effects and sets its music, until `closing` aborts. */
export class RoamSound {
  private readonly events: RoamSoundEvents;

  constructor(world: World, closing: AbortSignal) {
    this.events = new RoamSoundEvents(world);
    closing.addEventListener('abort', () => sound.relax());
  }

  sent(command: RoamCommand): void {
    sound.play(...cuesOfCommand(command));
  }

  frame(): void {
    sound.play(...this.events.listen());
    sound.mood = { theme: ROAM_THEME, ...this.events.feeling };
  }
}
