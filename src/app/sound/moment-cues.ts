import type { Figure, Moment } from '../../sim/puzzle/moment.ts';
import { formOf } from '../../station/fixture.ts';
import type { Station } from '../../station/station.ts';
import type { Cue } from '../../view/sound/sound-effects.ts';

export function isLostAt(moment: Moment): boolean {
  return moment.air < 0 || count(moment, 'dead') > 0 || moment.janitor?.status === 'aboard';
}

/** The sounds of what has changed between two moments of a level or a board, the most telling first. */
export function cuesBetween({ fixtures, wiring }: Station, before: Moment, now: Moment): Cue[] {
  if (count(now, 'dead') > count(before, 'dead')) return ['crewLost'];
  if (now.air < 0) return before.air < 0 ? [] : ['outOfAir'];
  if (now.janitor?.status === 'aboard')
    return before.janitor?.status === 'aboard' ? [] : ['janitorWins'];
  const fixtureCues = fixtures.flatMap((fixture) => {
    const hasActed = (before.stock ^ now.stock) & fixture.bit;
    return (hasActed && formOf(fixture, before.stock)?.sound) || [];
  });
  const hasMoved = (door: number): boolean =>
    wiring.isOpen(door, before.power) !== wiring.isOpen(door, now.power);
  const heard: [Cue, boolean][] = [
    ['powerOn', (now.power & ~before.power & wiring.sockets) !== 0],
    ['powerOff', (before.power & ~now.power & wiring.sockets) !== 0],
    ['door', [...wiring.doors.keys()].some(hasMoved)],
    ['aboard', count(now, 'aboard') > count(before, 'aboard')],
    ['scrub', now.clean.size > before.clean.size],
    // Nothing else makes air go faster than time.
    ['radiation', now.used - before.used > now.clock - before.clock + 1e-6],
    ['janitorBrush', now.janitor?.x !== before.janitor?.x || now.janitor?.y !== before.janitor?.y],
  ];
  return [...fixtureCues, ...heard.filter(([, happened]) => happened).map(([cue]) => cue)];
}

function count({ crew }: Moment, wanted: Figure['status']): number {
  return crew.filter(({ status }) => status === wanted).length;
}
