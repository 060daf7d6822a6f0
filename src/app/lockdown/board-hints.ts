import type { BoardPlay } from '../../sim/lockdown/board-play.ts';
import type { Piece } from '../../sim/lockdown/layout.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import type { BoardSolutions } from './board-solutions.ts';

/** Gives one piece of a best layout at a time. It stays on show until that piece is down. */
export class BoardHints {
  shown: Piece | undefined;
  /** Tells the latest request from any that it has replaced. */
  private request: object | undefined;

  /** `given` is called when a hint tells the player something, with its piece if it has one. */
  constructor(
    private readonly play: BoardPlay,
    private readonly hud: Hud,
    private readonly solutions: BoardSolutions,
    private readonly given: (piece: Piece | undefined) => void,
  ) {}

  async ask(): Promise<void> {
    const { hud, play } = this;
    const request = (this.request = {});
    hud.showHint('Working out a hint…');
    const solution = await this.solutions.solve();
    if (this.request !== request) return;
    this.request = undefined;
    if (solution?.outcome !== 'won') {
      hud.showHint('');
      return hud.warn(NO_HINT[solution?.outcome ?? 'failed']);
    }
    const isBest = play.race.isWon && play.race.lead >= solution.lead;
    const piece = isBest ? undefined : solution.layout.find((each) => !play.holds(each));
    this.shown = piece;
    if (piece) hud.showHint(this.textFor(piece));
    else hud.showHint(`Hint: ${isBest ? 'no layout beats this one' : 'a piece is in the way'}.`);
    this.given(piece);
  }

  /** Call after any change to the pieces. */
  changed(): void {
    if (this.request) return;
    if (this.shown && !this.play.holds(this.shown)) this.hud.showHint(this.textFor(this.shown));
    else this.drop();
  }

  drop(): void {
    this.shown = this.request = undefined;
    this.hud.showHint('');
  }

  private textFor({ kind }: Piece): string {
    const how = this.play.left(kind) > 0 ? '' : ' Move one there.';
    return `Hint: a best layout has a ${kind} on the ringed tile.${how}`;
  }
}

const NO_HINT = {
  failed: 'The hint could not be worked out. Try again.',
  unwinnable: 'No layout wins this board.',
  'gave up': 'This board is too large for the solver, so there is no hint.',
};
