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
import { distanceTable, heapTable, describeStep } from '../search/step-description.ts';
import { METHOD_DESCRIPTIONS, STEPPABLE_METHODS, whyUnsupported } from '../search/methods.ts';
import { Playback } from '../search/playback.ts';
import type { QueryTab } from './query-tab.ts';
import { PlaybackControls } from './playback-controls.ts';
import { bind, fillTable, key, note, place, rounded, type PaneContainer } from './widgets.ts';

/** A longer search continues on the next frame, so that the page stays responsive. */
const SEARCH_MS_PER_FRAME = 10;
/** On a larger map, preparing the landmarks would freeze the page. */
const MAX_LANDMARK_CELLS = 50_000;

/** One search, a step at a time. */
export class SearchTab implements QueryTab {
  route: readonly number[] | undefined;
  private readonly methodSummary = note();
  private readonly figures = element('dl', { className: 'readout' });
  private readonly stepDescription = element('p', { className: 'verdict', id: 'lab-step' });
  private readonly distances = element('table', { ariaLabel: 'Distances by iteration' });
  private readonly heap = element('table', { ariaLabel: 'The heap’s first entries' });
  private readonly controls: PlaybackControls;
  private snapshot: SearchSnapshot | undefined;

  private readonly prepareLandmarks = memo(
    () => [this.labState.finder()],
    () => this.labState.finder().prepare(),
  );

  /** The playback of the chosen method, or a message that says why the method does not apply. */
  private readonly playback = memo(
    () => [this.labState.query(), this.labState.setup.algorithm],
    (): Playback | string => {
      const { labState } = this;
      const { algorithm } = labState.setup;
      const { start, goal, turnPenalty } = labState.query();
      const refusal = whyUnsupported(algorithm, labState.map(), turnPenalty);
      if (refusal) return `${refusal}. The switches are under Rules, below.`;
      if (algorithm === 'landmarks' && labState.map().size > MAX_LANDMARK_CELLS)
        return 'Surveying a map this large would freeze the page. Compare does it in the background.';
      if (algorithm === 'landmarks') this.prepareLandmarks();
      return new Playback(labState.finder(), start, goal, { algorithm, turnPenalty });
    },
  );

  private readonly reportIfChanged = memo(
    () => [this.playback(), this.controls.step],
    () => this.report(this.playback()),
  );

  private readonly line = memo(
    () => [this.route, HANDLING.smoothing, HANDLING.radius],
    () => this.route && smoothed(this.labState.map(), this.route),
  );

  constructor(
    container: PaneContainer,
    private readonly labState: LabState,
  ) {
    const options = STEPPABLE_METHODS.map((value) => ({
      text: METHOD_DESCRIPTIONS[value][0],
      value,
    }));
    bind(container, labState.setup, 'algorithm', 'Method', { options });
    place(container, this.methodSummary);
    this.controls = new PlaybackControls(container, labState.setup);
    const marks = key([
      ['open', 'Open'],
      ['heat', 'Closed'],
      ['current', 'Current'],
      ['parent', 'Parent'],
    ]);
    place(container, this.stepDescription, this.figures, this.distances, this.heap, marks);
    bind(container, labState.setup, 'heat', 'Distance heat map');
    bind(container, labState.setup, 'arrows', 'Parent arrows');
  }

  /**
   * Returns undefined while the search is still running up to the chosen step, so that the last
   * drawing stays.
   */
  update(seconds: number): unknown {
    const playback = this.playback();
    if (typeof playback !== 'string') {
      const deadline = performance.now() + SEARCH_MS_PER_FRAME;
      if (playback.ending || playback.seekTo(Infinity, deadline))
        this.controls.update(playback.ending!.steps, seconds);
      if (!playback.ending || !playback.seekTo(this.controls.step, deadline)) return undefined;
    }
    this.reportIfChanged();
    return this.snapshot ?? playback;
  }

  paint(overlay: OverlayPen): void {
    const playback = this.playback();
    if (typeof playback === 'string') return;
    const map = this.labState.map();
    this.snapshot?.paint(overlay, !(map instanceof Grid), this.labState.setup);
    const { current } = playback.search;
    if (current !== undefined) paintBox(overlay, current, { colour: '#fff', width: 3.5 });
    const line = this.line();
    if (line) inStackedRows(overlay, () => overlay.lines(BEST, byDeck(line)));
    paintRoute(overlay, map, this.route ?? [], line ? RAW : BEST);
  }

  private report(playback: Playback | string): void {
    const { labState } = this;
    const [labMap, map, { algorithm }] = [labState.labMap(), labState.map(), labState.setup];
    setText(this.methodSummary, METHOD_DESCRIPTIONS[algorithm][1]);
    this.snapshot = this.route = undefined;
    const hasDistances = !(map instanceof Grid) && labState.setup.map === 'graph';
    if (!hasDistances) this.distances.replaceChildren();
    if (typeof playback === 'string') {
      for (const part of [this.figures, this.distances, this.heap]) part.replaceChildren();
      return setText(this.stepDescription, playback);
    }

    const { search, stepsTaken, ending } = playback;
    this.snapshot = new SearchSnapshot(search, map.size);
    this.route = search.route?.nodes;
    setText(this.stepDescription, describeStep(labMap, playback));
    showFigures(this.figures, [
      ['Step', `${stepsTaken}/${ending!.steps}`],
      ['Open', String(this.snapshot.open)],
      ['Cost', search.route ? rounded(search.route.cost) : '…'],
    ]);
    fillTable(this.heap, heapTable(labMap, playback));
    if (!hasDistances) return;
    const { start, goal } = labState.query();
    fillTable(this.distances, distanceTable(labMap, map, [start, goal, { algorithm }], stepsTaken));
  }
}
