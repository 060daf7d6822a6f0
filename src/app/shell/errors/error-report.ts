import { version as game } from '../../../../package.json';
import type { Turn } from '../../../sim/puzzle/simulation.ts';
import { download } from '../../../ui/download.ts';
import type { Probe, Snapshot } from '../../probe.ts';
import type { CaughtError } from './caught-error.ts';

/** The file that a player sends in after an unexpected error. */
export interface ErrorReport {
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
  readonly error: CaughtError;
  readonly snapshot: Snapshot | null;
  /** As in a save. */
  readonly moves: readonly Turn[];
}

export function reportOf(error: CaughtError, moves: readonly Turn[]): ErrorReport {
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

export function downloadReport(report: ErrorReport): void {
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
