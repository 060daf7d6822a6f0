import type { Edit } from '../../station/map-edit.ts';
import type { Level } from '../../station/level-format.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import type { Saves } from '../../ui/saves/saves.ts';
import type { Stage } from '../../view/shared/stage.ts';
import type { PuzzleHost } from '../puzzle/puzzle-host.ts';
import type { Probe } from '../probe.ts';

/** What custom levels need from the rest of the game. */
export interface EditorServices {
  readonly stage: Stage;
  readonly hud: Hud;
  readonly saves: Saves;
  /** Settles once a station can be drawn. */
  prepare(): Promise<void>;
  /** A signal that aborts when another scene is chosen. */
  nextChoice(): AbortSignal;
  /** Closes the open scene. The returned signal aborts when the next scene is closed. */
  clearFor(title: string): AbortSignal;
  /** Shows the scene that has been set since `clearFor`. */
  present(probe: Probe): void;
  play(level: Level, host: PuzzleHost, edit: (edits: Edit) => void): void;
  playBoard(level: Level, edit: (edits: Edit) => void): void;
  /** Shows open space, and why there is nothing in it. */
  showEmpty(title: string, advice: string): void;
}
