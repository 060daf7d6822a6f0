import { Grid } from '../../../pathfinding/index.ts';
import { element, setText } from '../../../ui/dom.ts';
import { HANDLING } from '../../../view/shared/motion/speed-profile.ts';
import { showFigures } from '../../console/search-figures.ts';
import type { LabState } from '../lab-state.ts';
import { memo } from '../memo.ts';
import {
  BEST,
  byDeck,
  inStackedRows,
  paintBox,
  paintRoute,
  RAW,
  smoothed,
} from '../paint/routes-and-markers.ts';
import { SearchSnapshot } from '../paint/search-snapshot.ts';
import type { OverlayPen } from '../paint/overlay-pen.ts';
import { distanceTable, heapTable, narrate } from '../search/step-description.ts';
import { ABOUT, STEPPED, whyNot } from '../search/methods.ts';
import { Playback } from '../search/playback.ts';
import type { QueryTab } from './query-tab.ts';
import { PlaybackControls } from './playback-controls.ts';
import { bind, fillTable, key, note, place, rounded, type PaneContainer } from './widgets.ts';

/** How much of a frame a search may take, in ms. */
const SLICE = 10;
/** Past this many cells, surveying landmarks would freeze the page. */
const MAX_SURVEYED = 50_000;
/** A graph of up to this many nodes has its distances tabled. */
const MAX_TABLED = 6;

/** One search, a step at a time. */
export class SearchTab implements QueryTab {
  route: readonly number[] | undefined;
  private readonly idea = note();
  private readonly figures = element('dl', { className: 'readout' });
  private readonly deed = element('p', { className: 'verdict', id: 'lab-step' });
  private readonly distances = element('table', { ariaLabel: 'Distances by iteration' });
  private readonly heap = element('table', { ariaLabel: 'The heap’s first entries' });
  private readonly transport: PlaybackControls;
  private snapshot: SearchSnapshot | undefined;

  private readonly surveyed = memo(
    () => [this.bench.finder()],
    () => this.bench.finder().prepare(),
  );

  /** Or why there can be none. */
  private readonly playback = memo(
    () => [this.bench.query(), this.bench.setup.algorithm],
    (): Playback | string => {
      const { bench } = this;
      const { algorithm } = bench.setup;
      const { start, goal, turnPenalty } = bench.query();
      const refusal = whyNot(algorithm, bench.map(), turnPenalty);
      if (refusal) return `${refusal}. The switches are under Rules, below.`;
      if (algorithm === 'landmarks' && bench.map().size > MAX_SURVEYED)
        return 'Surveying a map this large would freeze the page. Compare does it in the background.';
      if (algorithm === 'landmarks') this.surveyed();
      return new Playback(bench.finder(), start, goal, { algorithm, turnPenalty });
    },
  );

  private readonly reported = memo(
    () => [this.playback(), this.transport.step],
    () => this.report(this.playback()),
  );

  private readonly line = memo(
    () => [this.route, HANDLING.smoothing, HANDLING.radius],
    () => this.route && smoothed(this.bench.map(), this.route),
  );

  constructor(
    rack: PaneContainer,
    private readonly bench: LabState,
  ) {
    const options = STEPPED.map((value) => ({ text: ABOUT[value][0], value }));
    bind(rack, bench.setup, 'algorithm', 'Method', { options });
    place(rack, this.idea);
    this.transport = new PlaybackControls(rack, bench.setup);
    const marks = key([
      ['open', 'Open'],
      ['heat', 'Closed'],
      ['current', 'Current'],
      ['parent', 'Parent'],
    ]);
    place(rack, this.deed, this.figures, this.distances, this.heap, marks);
    bind(rack, bench.setup, 'heat', 'Distance heat map');
    bind(rack, bench.setup, 'arrows', 'Parent arrows');
  }

  /** While a search is being wound, gives undefined: the last picture stays. */
  update(seconds: number): unknown {
    const playback = this.playback();
    if (typeof playback !== 'string') {
      const deadline = performance.now() + SLICE;
      if (playback.ending || playback.windTo(Infinity, deadline))
        this.transport.update(playback.ending!.steps, seconds);
      if (!playback.ending || !playback.windTo(this.transport.step, deadline)) return undefined;
    }
    this.reported();
    return this.snapshot ?? playback;
  }

  paint(sketch: OverlayPen): void {
    const playback = this.playback();
    if (typeof playback === 'string') return;
    const map = this.bench.map();
    this.snapshot?.paint(sketch, !(map instanceof Grid), this.bench.setup);
    const { current } = playback.search;
    if (current !== undefined) paintBox(sketch, current, { colour: '#fff', width: 3.5 });
    const line = this.line();
    if (line) inStackedRows(sketch, () => sketch.lines(BEST, byDeck(line)));
    paintRoute(sketch, map, this.route ?? [], line ? RAW : BEST);
  }

  private report(playback: Playback | string): void {
    const { bench } = this;
    const [board, map, { algorithm }] = [bench.board(), bench.map(), bench.setup];
    setText(this.idea, ABOUT[algorithm][1]);
    this.snapshot = this.route = undefined;
    const hasDistances = !(map instanceof Grid) && map.size <= MAX_TABLED;
    if (!hasDistances) this.distances.replaceChildren();
    if (typeof playback === 'string') {
      for (const part of [this.figures, this.distances, this.heap]) part.replaceChildren();
      return setText(this.deed, playback);
    }

    const { search, taken, ending } = playback;
    this.snapshot = new SearchSnapshot(search, map.size);
    this.route = search.route?.nodes;
    setText(this.deed, narrate(board, playback));
    showFigures(this.figures, [
      ['Step', `${taken}/${ending!.steps}`],
      ['Open', String(this.snapshot.open)],
      ['Cost', search.route ? rounded(search.route.cost) : '…'],
    ]);
    fillTable(this.heap, heapTable(board, playback));
    if (!hasDistances) return;
    const { start, goal } = bench.query();
    fillTable(this.distances, distanceTable(board, map, [start, goal, { algorithm }], taken));
  }
}
