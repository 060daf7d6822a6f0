import { Simulation, type Turn } from '../../sim/puzzle/simulation.ts';
import { isLost } from '../../sim/puzzle/state.ts';
import type { Level } from '../../station/level-format.ts';
import type { RunSlot } from '../../ui/saves/saves.ts';

/** Keeps one level's moves between visits. */
export interface RunStorage {
  load(slot: RunSlot): readonly Turn[];
  save(slot: RunSlot, turns: readonly Turn[]): void;
}

interface Run {
  /** The moves that storage holds. Moves made after a Nav console edit are not saved. */
  saved: readonly Turn[];
  /** Made when the run is first played. */
  sim?: Simulation;
}

/** The run in play on a level, and the one that the last Restart set aside, which Undo brings back. */
export class LevelRuns {
  private current: Run;
  private restarted: Run;

  /** A very large custom level has no storage. */
  constructor(
    private readonly level: Level,
    private storage?: RunStorage,
  ) {
    this.current = { saved: storage?.load('run') ?? [] };
    this.restarted = { saved: storage?.load('restarted') ?? [] };
  }

  /** The moves made so far, or those that were to be replayed if the level failed to open. */
  get turns(): readonly Turn[] {
    return this.current.sim?.turns ?? this.current.saved;
  }

  get canUndoRestart(): boolean {
    return !hasProgress(this.current) && hasProgress(this.restarted);
  }

  /** What a reload would lose, in the player's words. */
  get unsavedWork(): string | undefined {
    const { sim } = this.current;
    if (!sim || !hasProgress(this.current)) return undefined;
    if (sim.isEdited) return 'your Nav console changes, and the moves made since';
    return this.storage ? undefined : 'your moves in this level';
  }

  /** The current run, ready to play. */
  open(): Simulation {
    const { current } = this;
    if (!current.sim) {
      const replayed = new Simulation(this.level);
      replayed.replay(current.saved);
      current.sim = replayed;
    }
    // A lost run reopens just before its losing move.
    if (isLost(current.sim.state)) current.sim.undo();
    // The Nav console opens afresh too, with the game's own method chosen.
    current.sim.planner.method = undefined;
    return current.sim;
  }

  /** Call after every move, undo and edit. */
  save(): void {
    const { sim } = this.current;
    if (!sim || sim.isEdited) return;
    this.current.saved = sim.turns;
    this.storage?.save('run', this.current.saved);
  }

  /** For when storage has been given another run, which this one must not overwrite. */
  stopSaving(): void {
    this.storage = undefined;
  }

  /** A won level has no run to come back to. A win with edits leaves the saved run alone. */
  finish(): void {
    if (this.current.sim?.isEdited) return;
    this.current.saved = [];
    this.restarted = { saved: [] };
    this.saveBoth();
  }

  restart(): void {
    const { current } = this;
    const setAside = current.sim?.state.launched ? { saved: current.saved } : current;
    if (hasProgress(setAside)) this.restarted = setAside;
    this.current = { saved: [] };
    this.saveBoth();
  }

  undoRestart(): void {
    this.current = this.restarted;
    this.restarted = { saved: [] };
    this.saveBoth();
  }

  private saveBoth(): void {
    this.storage?.save('restarted', this.restarted.saved);
    this.storage?.save('run', this.current.saved);
  }
}

function hasProgress({ sim, saved }: Run): boolean {
  return sim ? sim.legs.length > 0 || sim.isEdited : saved.length > 0;
}
