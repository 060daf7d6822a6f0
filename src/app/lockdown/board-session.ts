import type { Layout } from '../../sim/lockdown/layout.ts';
import { medalForLead } from '../../sim/medal.ts';
import { streakOf } from '../../station/daily-board.ts';
import type { Level } from '../../station/level-format.ts';
import { toTicks } from '../../station/ticks.ts';
import {
  addressOfBoard,
  TEACHING_BOARDS,
  todaysBoard,
  type BoardNavigation,
  type ListedBoard,
} from '../../ui/lockdown/board-list.ts';
import { medalOf, showBoardResult, type BoardWin } from '../../ui/lockdown/board-result.ts';
import { CUSTOM_BOARD, type BoardVersion } from '../../ui/saves/board-saves.ts';
import { fingerprintOf } from '../../ui/saves/level-fingerprint.ts';
import type { BoardResult } from '../../ui/saves/save-format.ts';
import type { Saves } from '../../ui/saves/saves.ts';
import type { Settings } from '../../ui/settings.ts';
import { sound } from '../sound/sound.ts';

/** What the player has done on one board. */
export interface BoardProgress {
  /** The pieces as they were last left. */
  readonly layout: Layout;
  readonly hinted: boolean;
  readonly best: BoardResult | undefined;
}

/** Lasts while one board is open. It saves the layout and the results, and shows each win. */
export class BoardSession {
  readonly eyebrow: string;
  /** In ticks. A custom board's par may be out of date, so there it is unknown until the board is solved. */
  readonly bestLead: number | undefined;
  private readonly version: BoardVersion;

  /** `listed` is undefined for a board from a link or the editor. */
  constructor(
    readonly level: Level,
    readonly listed: ListedBoard | undefined,
    private readonly saves: Saves,
    readonly go: BoardNavigation,
  ) {
    const fingerprint = fingerprintOf(level);
    this.version = { board: listed?.id ?? CUSTOM_BOARD + fingerprint, fingerprint };
    this.eyebrow = listed?.eyebrow ?? 'Lockdown';
    this.bestLead = listed && toTicks(level.par!);
  }

  get settings(): Settings {
    return this.saves.settings;
  }

  /** Whether the player has yet to win any board. */
  get isNewcomer(): boolean {
    return this.saves.boards.results().size === 0;
  }

  /** Read afresh, since an import or another tab may have changed it. */
  progress(): BoardProgress {
    const { boards } = this.saves;
    const { layout = [], hinted = false } = boards.layoutOn(this.version) ?? {};
    return { layout, hinted, best: boards.resultOn(this.version) };
  }

  keep(change: Partial<Pick<BoardProgress, 'layout' | 'hinted'>>): void {
    const { layout, hinted } = { ...this.progress(), ...change };
    this.saves.boards.keep({ ...this.version, savedAt: Date.now(), layout, hinted });
  }

  /** Call as a winning launch begins, so that leaving in mid-race loses nothing. */
  record(lead: number, layout: Layout): void {
    const { bestLead, listed, saves } = this;
    const { hinted } = this.progress();
    const medal = bestLead === undefined ? undefined : medalForLead(lead, bestLead);
    saves.boards.record([{ ...this.version, savedAt: Date.now(), layout, hinted, lead, medal }]);
    if (this.isTodays) saves.boards.addDailyWin(listed!.date!);
  }

  /** `customLink` is the address of a board that is not listed. */
  showResult(
    launch: Pick<BoardWin, 'lead' | 'bestLead' | 'leadBefore' | 'hinted' | 'isEdited'>,
    customLink: string,
  ): HTMLDialogElement {
    const { eyebrow, level, listed, saves } = this;
    const link = listed ? addressOfBoard(listed) : customLink;
    const streak = this.isTodays ? streakOf(saves.boards.dailyWins(), listed!.date!) : undefined;
    const win = { ...launch, eyebrow, name: level.name, link, streak };
    const medal = medalOf(win);
    if (medal) sound.play(medal);
    return showBoardResult(win, this.nextStep());
  }

  private get isTodays(): boolean {
    return this.listed?.id === todaysBoard().id;
  }

  private nextStep(): [name: string, action: () => void] {
    const { go, listed } = this;
    if (!listed?.number) return ['Another board', go.openAnother];
    const next = TEACHING_BOARDS.at(listed.number);
    return [next ? 'Next board' : 'Today’s board', (): void => go.open(next ?? todaysBoard())];
  }
}
