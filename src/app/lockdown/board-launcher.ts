import type { Level } from '../../station/level-format.ts';
import type { Edit } from '../../station/map-edit.ts';
import {
  addressOfBoard,
  fetchBoard,
  type BoardNavigation,
  type ListedBoard,
} from '../../ui/lockdown/board-list.ts';
import { showBoardSelect } from '../../ui/lockdown/board-select.ts';
import { closeDialogs } from '../../ui/menus/dialog.ts';
import { randomWord } from '../../ui/random-word.ts';
import type { Saves } from '../../ui/saves/saves.ts';
import { linkToLevel } from '../../ui/share-link.ts';
import { setAddress } from '../scenes/address.ts';
import { loadLevel } from '../scenes/load-level.ts';
import type { SceneHost } from '../scenes/scene-host.ts';
import { runInWorker } from '../worker-job.ts';
import { BoardSession } from './board-session.ts';

interface BoardLauncherEvents {
  readonly chooseLevel: () => void;
  readonly edit: (level: Level, edits: Edit) => void;
}

/** Opens Lockdown's menu and its boards. */
export class BoardLauncher implements BoardNavigation {
  constructor(
    private readonly sceneHost: SceneHost,
    private readonly saves: Saves,
    private readonly events: BoardLauncherEvents,
  ) {}

  readonly choose = (): void => {
    closeDialogs();
    showBoardSelect(this.saves.boards, this.sceneHost.board?.session.listed, this);
  };

  readonly open = (board: ListedBoard): void => {
    closeDialogs();
    setAddress(addressOfBoard(board), 'push');
    void this.load(board);
  };

  readonly openAnother = (): void => {
    closeDialogs();
    void this.generate();
  };

  /** Opens the board that the address already names. */
  async load(board: ListedBoard): Promise<void> {
    const level = await loadLevel(this.sceneHost, {
      heading: board,
      waitingText: 'Docking…',
      load: (signal) => fetchBoard(board, signal),
      tryAgain: () => this.open(board),
      chooseLevel: this.events.chooseLevel,
    });
    if (level) this.start(level, board);
  }

  /** Plays a board from a link or the editor, on a stage that has been cleared for it. */
  readonly playCustom = (level: Level, edit: (edits: Edit) => void): void => {
    this.sceneHost.playBoard(new BoardSession(level, undefined, this.saves, this), edit);
  };

  private async generate(): Promise<void> {
    let link = '';
    const level = await loadLevel(this.sceneHost, {
      heading: { eyebrow: 'Lockdown', name: 'Another board' },
      waitingText: 'Looking for a good one…',
      load: async (signal) => {
        const made = await runInWorker('board', randomWord(), signal);
        link = await linkToLevel(made);
        return made;
      },
      tryAgain: this.openAnother,
      chooseLevel: this.events.chooseLevel,
    });
    if (!level) return;
    setAddress(link, 'push');
    this.start(level, undefined);
  }

  private start(level: Level, listed: ListedBoard | undefined): void {
    const { events, saves, sceneHost } = this;
    sceneHost.clearFor(undefined);
    sceneHost.hud.namePage(listed?.name ?? level.name);
    const session = new BoardSession(level, listed, saves, this);
    sceneHost.playBoard(session, (edits) => events.edit(level, edits));
  }
}
