/** A value that moves linearly between off (0) and on (1). The first call sets it with no fade. */
export class Fader {
  private level: number | undefined;

  /** `duration` is the seconds from one end to the other. */
  constructor(private readonly duration: number) {}

  toward(isOn: boolean, seconds: number): number {
    const step = (isOn ? seconds : -seconds) / this.duration;
    return (this.level = Math.min(1, Math.max(0, (this.level ?? Number(isOn)) + step)));
  }
}
