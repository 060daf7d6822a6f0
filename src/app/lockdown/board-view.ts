import type { Point } from '../../pathfinding/index.ts';
import type { BoardPlay, Proposal } from '../../sim/lockdown/board-play.ts';
import type { Piece } from '../../sim/lockdown/layout.ts';
import type { Race, Runner } from '../../sim/lockdown/race.ts';
import type { Moment } from '../../sim/puzzle/moment.ts';
import { MapTags, type MapTag } from '../../ui/hud/map-tags.ts';
import { showLabel } from '../../ui/hud/preview-label.ts';
import { doomTags, scrubTags, timeUntil, type Doomed } from '../../ui/hud/route-tags.ts';
import { Speech } from '../../ui/hud/speech.ts';
import { PiecesView, type CarriedPiece } from '../../view/lockdown/pieces-view.ts';
import type { RacePlayback } from '../../view/lockdown/race-playback.ts';
import { BodySpacing } from '../../view/puzzle/body-spacing.ts';
import { StationView } from '../../view/puzzle/station-view.ts';
import { RouteMarks } from '../../view/shared/route-marks.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { proposalWords } from './messages.ts';

/** What one frame of a board is drawn from. */
interface BoardFrame {
  readonly now: Moment;
  readonly playback: RacePlayback | undefined;
  readonly proposal: Proposal | undefined;
  readonly carried: CarriedPiece | undefined;
  readonly hinted: Piece | undefined;
}

/** Draws a board: its pieces, everyone's route and time, and the race. */
export class BoardView {
  private readonly stationView: StationView;
  private readonly pieces: PiecesView;
  private readonly marks: RouteMarks;
  private readonly spacing: BodySpacing;
  private readonly tags: MapTags;
  private readonly speech: Speech;
  /** The launch on show, and how far its story has been told. */
  private told: { readonly playback: RacePlayback; hasEnded: boolean } | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly play: BoardPlay,
  ) {
    const { station } = play;
    this.stationView = new StationView(stage, station);
    this.pieces = new PiecesView(stage.actorLayer, station);
    this.marks = new RouteMarks(stage.actorLayer);
    this.spacing = new BodySpacing(station, stage.viewport);
    this.tags = new MapTags(stage.viewport, station);
    this.speech = new Speech(station.level.crew, station.level.id);
  }

  show({ now, playback, proposal, carried, hinted }: BoardFrame, seconds: number): void {
    const { marks, pieces, play } = this;
    const race = playback?.race ?? proposal?.race ?? play.race;
    const drawn = this.spacing.partWalkers(now, seconds);
    if (playback) this.tell(playback);
    this.stationView.show(drawn, seconds);
    pieces.showLayout(play.layout, proposal, seconds);
    pieces.showProposal(proposal, carried);
    pieces.showHint(hinted);
    this.drawRoutes(race, now);
    if (hinted) marks.beacon(play.station.centreOf(hinted.cell));
    this.showProposalLabel(proposal);
    const keepClear = [
      play.station.pod!,
      ...play.board.crew,
      ...race.layout.map(({ cell }) => cell),
    ];
    const speech = this.speech.tagsAt(drawn, seconds);
    this.tags.show(
      [...(playback?.isDecided ? [] : this.timeTags(race, drawn)), ...speech],
      this.centresOf(keepClear),
      this.centresOf([race.janitor, ...race.runners].flatMap(({ route }) => route)),
    );
  }

  private tell(playback: RacePlayback): void {
    if (this.told?.playback !== playback) {
      this.told = { playback, hasEnded: false };
      this.speech.say('janitor', 'janitorStarts');
    }
    if (!playback.isDecided || !playback.race.isWon || this.told.hasEnded) return;
    this.told.hasEnded = true;
    this.speech.say('janitor', 'janitorLoses');
    void this.stationView.launch();
  }

  private drawRoutes(race: Race, now: Moment): void {
    const { marks } = this;
    const ahead = (from: Point, { trail }: Runner): Point[] => [
      from,
      ...this.centresOf(trail.filter(({ tick }) => tick > now.clock).map(({ cell }) => cell)),
    ];
    marks.clear();
    for (const { safeWay } of now.clock === 0 ? race.runners : [])
      if (safeWay) marks.safeWay(this.centresOf(safeWay.route));
    marks.janitorRoute(ahead(now.janitor!, race.janitor), 1);
    race.runners.forEach((runner, i) => {
      if (now.crew[i].status === 'awake')
        marks.crewRoute(ahead(now.crew[i], runner), i, 1, runner.safeWay !== undefined);
    });
  }

  /** Each walker's time to the pod, which counts down in a race. A doomed route has its prices instead. */
  private timeTags(race: Race, { clock, crew, janitor }: Moment): MapTag[] {
    const { station } = this.play;
    const tags: MapTag[] = [
      { at: janitor!, kind: 'janitor', text: timeUntil(race.janitor.arrival, clock) },
    ];
    const doomed: Doomed[] = [];
    race.runners.forEach(({ arrival: price, safeWay }, i) => {
      const [at, end] = [crew[i], station.centreOf(race.crew[i].cell)];
      if (at.status !== 'awake') return;
      if (safeWay) doomed.push({ at, end, hazard: 'leak', price, safePrice: safeWay.price });
      else tags.push({ at, kind: 'crew', text: timeUntil(price, clock) });
    });
    const crewCells = race.runners.flatMap(({ route, safeWay }) =>
      route.concat(safeWay?.route ?? []),
    );
    return [...tags, ...doomTags(doomed), ...scrubTags(station, race.scrubs, crewCells, clock)];
  }

  private showProposalLabel(proposal: Proposal | undefined): void {
    const cell = (proposal?.to ?? proposal?.from)?.cell;
    if (cell === undefined) return showLabel(undefined);
    const { viewport } = this.stage;
    const centre = this.play.station.centreOf(cell);
    const isAtTop = viewport.overhang(viewport.beside(centre, 0, -2), 0) !== undefined;
    showLabel({
      at: viewport.toPage(viewport.beside(centre, 0, isAtTop ? 0.6 : -0.6)),
      side: isAtTop ? 'below' : 'above',
      ...proposalWords(this.play, proposal!),
    });
  }

  private centresOf(cells: readonly number[]): Point[] {
    return cells.map((cell) => this.play.station.centreOf(cell));
  }
}
