import { version as game } from '../../../../package.json';
import type { Turn } from '../../../sim/simulation.ts';
import { download } from '../../../ui/download.ts';
import type { Probe, Snapshot } from '../../probe.ts';
import type { Fault } from './fault.ts';

/** The file that a player sends in after an unexpected error. */
export interface Report {
  readonly format: 'lost-astronaut-error';
  readonly version: 1;
  /** The package's version. */
  readonly game: string;
  readonly time: string;
  readonly address: string;
  readonly browser: {
    readonly userAgent: string;
    readonly width: number;
    readonly height: number;
    readonly pixelRatio: number;
  };
  readonly error: Fault;
  readonly snapshot: Snapshot | null;
  /** As in a save. */
  readonly moves: readonly Turn[];
}

export function reportOf(error: Fault, moves: readonly Turn[]): Report {
  const { userAgent } = navigator;
  return {
    format: 'lost-astronaut-error',
    version: 1,
    game,
    time: new Date().toISOString(),
    address: location.href,
    browser: { userAgent, width: innerWidth, height: innerHeight, pixelRatio: devicePixelRatio },
    error,
    snapshot: snapshot(),
    moves,
  };
}

export function downloadReport(report: Report): void {
  download('lost-astronaut-error.json', `${JSON.stringify(report, null, 2)}\n`);
}

/** No scene may have opened yet, and what broke the game may break the probe too. */
function snapshot(): Snapshot | null {
  try {
    return (Reflect.get(window, 'lostAstronaut') as Probe).snapshot();
  } catch {
    return null;
  }
}
