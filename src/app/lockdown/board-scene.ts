import { BoardPlay, type Proposal } from '../../sim/lockdown/board-play.ts';
import type { Piece } from '../../sim/lockdown/layout.ts';
import type { Race } from '../../sim/lockdown/race.ts';
import type { Edit } from '../../station/map-edit.ts';
import { announce, announceOnceSettled, sentences } from '../../ui/access/screen-reader.ts';
import { TileCursor } from '../../ui/access/tile-cursor.ts';
import { formatAir } from '../../ui/dom.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { LeadGauge } from '../../ui/lockdown/lead-gauge.ts';
import { whenDialogsClose } from '../../ui/menus/dialog.ts';
import { PACES } from '../../ui/settings.ts';
import { linkToLevel } from '../../ui/share-link.ts';
import { raceMoment } from '../../view/lockdown/race-moment.ts';
import { RacePlayback } from '../../view/lockdown/race-playback.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { consoleButton } from '../console-button.ts';
import { repaintGround, showGround } from '../scenes/station-ground.ts';
import { BoardSound } from '../sound/board-sound.ts';
import { sound } from '../sound/sound.ts';
import { BoardButtons } from './board-buttons.ts';
import { BoardConsoleHost } from './board-console-host.ts';
import { BoardHints } from './board-hints.ts';
import { BoardInput } from './board-input.ts';
import type { BoardProgress, BoardSession } from './board-session.ts';
import { BoardSolutions } from './board-solutions.ts';
import { BoardView } from './board-view.ts';
import {
  lossText,
  proposalWords,
  refusalText,
  spokenCell,
  spokenRace,
  statusText,
  TIPS,
} from './messages.ts';

/** A skip this soon after a launch is the second half of a double-click. */
const EARLIEST_SKIP_SECONDS = 0.3;

interface BoardSceneEvents {
  /** Opens the board in the editor, with what the Nav console has changed. */
  edit(edits: Edit): void;
  resultShown(dialog: HTMLDialogElement): void;
}

/** A Lockdown board on the stage: makes its parts, and passes events between them. */
export class BoardScene {
  readonly play: BoardPlay;
  readonly input: BoardInput;
  /** The launch on show. The player builds while there is none. */
  playback: RacePlayback | undefined;
  private readonly closeController = new AbortController();
  private readonly closing = this.closeController.signal;
  private readonly view: BoardView;
  private readonly gauge = new LeadGauge(this.closing);
  private readonly buttons: BoardButtons;
  private readonly cursor: TileCursor;
  private readonly solutions: BoardSolutions;
  private readonly hints: BoardHints;
  private readonly boardSound: BoardSound;
  private progress: BoardProgress;
  /** In ticks, for the board as its file has it. */
  private bestLead: number | undefined;
  /** Set from a winning launch until its race has been played, when it is called. */
  private showWin: (() => Promise<void>) | undefined;

  constructor(
    readonly stage: Stage,
    private readonly hud: Hud,
    readonly session: BoardSession,
    private readonly events: BoardSceneEvents,
  ) {
    const { closing } = this;
    const { level } = session;
    this.progress = session.progress();
    this.bestLead = session.bestLead;
    const play = (this.play = new BoardPlay(level, this.progress.layout));
    const { board, station } = play;
    this.view = new BoardView(stage, play);
    this.boardSound = new BoardSound(station, closing);
    this.solutions = new BoardSolutions(play, closing);
    this.hints = new BoardHints(play, hud, this.solutions, (piece) => this.hintGiven(piece));
    this.input = new BoardInput(stage, play, {
      isRacing: () => this.playback !== undefined,
      skip: () => this.launchOrSkip(),
      moved: (proposal) => this.move(proposal),
    });
    const consoleHost = new BoardConsoleHost(stage, closing, hud, play, {
      edited: (undo) => this.edited(undo),
      linked: (layout) => this.build(() => play.setLayout(layout), 'leave the save alone'),
    });
    this.buttons = new BoardButtons(stage, play, closing, {
      choose: (kind) => (play.chosen = kind),
      dragOut: (kind, event) => this.input.dragFromBox(kind, event),
      launchOrSkip: () => this.launchOrSkip(),
      undo: () => this.undo(),
      clear: () => this.build(() => play.setLayout([])) && sound.play('restart'),
      backToBest: () => this.backToBest(),
      hint: () => this.hint(),
      boards: session.go.choose,
      edit: () => events.edit(play.edits),
      consoleButton: consoleButton(consoleHost, hud),
    });
    const sights = (): number[] => [...board.crew, board.janitor, station.pod!];
    this.cursor = new TileCursor(
      stage,
      {
        home: () => station.centreOf(board.crew[0]),
        holds: ({ x, y }) => station.cellAt(x, y) !== undefined,
        sights: () =>
          [...sights(), ...play.layout.map(({ cell }) => cell)].map((at) => station.centreOf(at)),
      },
      closing,
    );
    hud.showTitle(session.eyebrow, level.name);
    hud.showLog(level.log);
    hud.showTip(level.tip || TIPS[session.isNewcomer ? 'newcomer' : 'usual']);
    showGround(stage, station);
    announce(`${level.name}. ${spokenRace(station, play.race)}`);
    if (this.progress.best) void this.findBestLead();
    stage.onFrame((seconds) => this.frame(seconds));
  }

  destroy(): void {
    this.closeController.abort();
    this.hints.drop();
    this.stage.clear();
    this.hud.clear();
  }

  /** After an import, which may have brought a later layout. Undo brings back the one on screen. */
  rereadProgress(): void {
    this.progress = this.session.progress();
    if (!this.play.isEdited) this.build(() => this.play.setLayout(this.progress.layout));
  }

  private move({ race, refusal, from, to }: Proposal): void {
    const { hud, play } = this;
    if (refusal) return hud.warn(refusalText(play.station, refusal));
    if (!this.build(() => play.setLayout(race.layout))) return;
    sound.play(to ? (to.kind === 'crate' ? 'crateSet' : 'plateLaid') : 'plateLifted');
    if (from && !to) play.chosen = from.kind;
  }

  /** In mid-race, the launch is what there is to undo, and the pieces stay. */
  private undo(): void {
    const { play, playback } = this;
    if (playback) {
      this.endLaunch();
      if (playback.race.isWon && !play.isEdited)
        this.hud.warn('That launch was winning, so it still counts.');
      sound.play('undo');
    } else if (this.build(() => play.undo())) sound.play('undo');
  }

  private backToBest(): void {
    const { best } = (this.progress = this.session.progress());
    if (!best) this.hud.warn('Win a launch first. Your best layout is then kept for you.');
    else if (this.build(() => this.play.setLayout(best.layout))) sound.play('plateLaid');
  }

  /** Ends any launch, and makes a change to the pieces. Says whether that changed anything. */
  private build(change: () => boolean, save: 'save' | 'leave the save alone' = 'save'): boolean {
    const { play } = this;
    this.endLaunch();
    if (!change()) return false;
    this.hud.clearWarning();
    this.hints.changed();
    if (save === 'save' && !play.isEdited) this.session.keep({ layout: play.layout });
    announce(spokenRace(play.station, play.race));
    return true;
  }

  private edited(undo: Edit): void {
    this.endLaunch();
    this.hints.drop();
    repaintGround(this.stage, this.play.station, undo);
  }

  private hint(): void {
    this.endLaunch();
    sound.play('hint');
    void this.hints.ask();
  }

  private hintGiven(piece: Piece | undefined): void {
    this.session.keep({ hinted: true });
    if (!piece) return;
    this.play.chosen = piece.kind;
    this.cursor.moveTo(this.play.station.centreOf(piece.cell));
  }

  private launchOrSkip(): void {
    const { playback } = this;
    if (!playback) this.launch();
    else if (playback.age > EARLIEST_SKIP_SECONDS) playback.skip();
  }

  private launch(): void {
    const { play, session } = this;
    const { isEdited, race } = play;
    const { best, hinted } = session.progress();
    // A hint leaves the cursor on its tile. After the race, that preview would look like the layout that lost.
    if (this.hints.shown) this.stage.pointer.cursor = undefined;
    this.hints.drop();
    this.hud.clearWarning();
    sound.play('go');
    const launch = (this.playback = new RacePlayback(race, PACES[session.settings.pace]));
    if (!race.isWon) return;
    if (!isEdited) session.record(race.lead, race.layout);
    const details = Promise.all([this.findBestLead(), linkToLevel(session.level)]);
    this.showWin = async (): Promise<void> => {
      const [bestLead, link] = await details;
      await whenDialogsClose();
      if (this.playback !== launch || this.closing.aborted) return;
      const win = { lead: race.lead, bestLead, leadBefore: best?.lead, hinted, isEdited };
      this.progress = session.progress();
      const dialog = session.showResult(win, link);
      dialog.addEventListener('close', () => this.playback === launch && this.endLaunch());
      this.events.resultShown(dialog);
    };
  }

  private endLaunch(): void {
    if (this.playback) this.progress = this.session.progress();
    this.playback = this.showWin = undefined;
  }

  /** The best lead of the board as it now is, if it can be found. */
  private async findBestLead(): Promise<number | undefined> {
    const { isEdited } = this.play;
    if (!isEdited && this.bestLead !== undefined) return this.bestLead;
    const solution = await this.solutions.solve();
    const lead = solution?.outcome === 'won' ? solution.lead : undefined;
    if (!isEdited) this.bestLead = lead;
    return lead;
  }

  private frame(seconds: number): void {
    const { input, play } = this;
    this.advanceLaunch(seconds);
    const { playback } = this;
    const { proposal, carried } = input;
    const now = raceMoment(play.station, playback?.race ?? play.race, playback?.clock ?? 0);
    this.view.show({ now, playback, proposal, carried, hinted: this.hints.shown }, seconds);
    this.boardSound.frame(now, playback);
    this.showGauge(play.race);
    this.narrate(proposal);
    const { best } = this.progress;
    this.buttons.refresh(
      playback !== undefined && !playback.isOver,
      best !== undefined && !play.isLaidOutAs(best.layout),
    );
  }

  private advanceLaunch(seconds: number): void {
    const { playback } = this;
    if (!playback) return;
    if (!playback.isOver) this.stage.keepAwake();
    playback.advance(seconds);
    if (!playback.isOver) return;
    if (playback.race.isWon) {
      void this.showWin?.();
      this.showWin = undefined;
    } else {
      this.endLaunch();
      this.hud.warn(lossText(this.play.station, playback.race));
    }
  }

  /** The best lead that there is stays hidden until a launch has won. */
  private showGauge(race: Race): void {
    const { bestLead, play, progress } = this;
    const gold = bestLead === undefined ? '' : ` · Gold ${formatAir(bestLead)}`;
    const record = progress.best
      ? `Your best ${formatAir(progress.best.lead)}${gold}`
      : 'No score yet';
    this.gauge.show({
      ...race,
      isFatal: race.crew.some(({ status }) => status === 'dead'),
      status: statusText(play.station, race),
      record: play.isEdited ? 'Edited: no medal' : record,
    });
  }

  private narrate(proposal: Proposal | undefined): void {
    const { play } = this;
    const { cursor } = this.stage.pointer;
    const cell = cursor && !this.playback ? play.station.cellAt(cursor.x, cursor.y) : undefined;
    if (cell === undefined) return announceOnceSettled('');
    const { text, note, warning } = proposal ? proposalWords(play, proposal) : { text: '' };
    announceOnceSettled(`${spokenCell(play, cell)} ${sentences(text, note, warning)}`.trim());
  }
}
