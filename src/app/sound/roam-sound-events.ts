import type { DistressCall } from '../../sim/roam/distress-calls.ts';
import type { RoamCommand, World } from '../../sim/roam/world.ts';
import type { Cue } from '../../view/sound/sound-effects.ts';
import type { Mood } from '../../view/sound/music.ts';
import { travelCue } from './terrain-sounds.ts';

/** The score's tension during an evacuation, and at the deadline of a call. */
const TENSION = { alarm: 0.65, deadline: 0.6 };

interface WorldSummary {
  readonly call: DistressCall | undefined;
  readonly answered: number;
  readonly missed: number;
  readonly isEvacuated: boolean;
}

export function cuesOfCommand(command: RoamCommand): Cue[] {
  if (command.type === 'alarm') return [command.isOn ? 'alarm' : 'allClear'];
  return command.type === 'go' || command.type === 'bulkhead' ? [command.type] : [];
}

/** Finds what there is to hear in Free roam, from what changes between one frame and the next. */
export class RoamSoundEvents {
  private last: WorldSummary;

  constructor(private readonly world: World) {
    this.last = summaryOf(world);
  }

  /**
   * The mood of the music. The astronaut has no air limit here, so tension comes from calls and
   * alarms.
   */
  get feeling(): Omit<Mood, 'theme'> {
    const { alarm, distress, tick } = this.world;
    const { call } = distress;
    if (this.last.isEvacuated) return { tension: 0, ending: 'won' };
    if (alarm) return { tension: TENSION.alarm };
    const late = call ? (tick - call.began) / (call.deadline - call.began) : 0;
    return { tension: TENSION.deadline * late ** 3 };
  }

  listen(): Cue[] {
    const { last, world } = this;
    const { cell, next } = world.astronaut;
    const now = (this.last = summaryOf(world));
    const heard: [Cue, boolean][] = [
      ['call', now.call !== undefined && now.call !== last.call],
      ['answered', now.answered > last.answered],
      ['missed', now.missed > last.missed],
      ['aboard', now.isEvacuated && !last.isEvacuated],
      [travelCue(world.station, cell, next), cell !== next],
      ['radiation', cell !== next && world.leaks.cells.has(next)],
    ];
    return heard.filter(([, happened]) => happened).map(([cue]) => cue);
  }
}

function summaryOf({ alarm, distress: { call, tally } }: World): WorldSummary {
  const { answered, missed } = tally;
  return { call, answered, missed, isEvacuated: alarm?.ended !== undefined };
}
