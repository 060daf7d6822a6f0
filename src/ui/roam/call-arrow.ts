import type { Point } from '../../pathfinding/index.ts';
import type { Frame } from '../../view/camera/viewport.ts';
import { element, setText } from '../dom.ts';
import './call-arrow.css';

/** How far inside the frame the arrow stays, in page pixels. */
const INSET = 34;

/** Points from the edge of the frame at a call that is out of view. */
export class CallArrow {
  private readonly point = element('i');
  private readonly words = element('span');
  readonly badge = element('div', { id: 'call-arrow', ariaHidden: 'true' }, this.point, this.words);

  /** `at` is in page pixels. `deck` is the call's, if that is not the one on show. */
  show(frame: Frame, at: Point | undefined, deck: number | undefined): void {
    const [across, down] = [frame.width / 2, frame.height / 2];
    const dx = (at?.x ?? 0) - frame.left - across;
    const dy = (at?.y ?? 0) - frame.top - down;
    const isInView = deck === undefined && Math.abs(dx) < across && Math.abs(dy) < down;
    const isHidden = !at || isInView;
    if (this.badge.hidden !== isHidden) this.badge.hidden = isHidden;
    if (isHidden) return;
    const share = Math.min(1, (across - INSET) / Math.abs(dx), (down - INSET) / Math.abs(dy));
    const [x, y] = [across + dx * share, down + dy * share].map(Math.round);
    this.badge.style.translate = `${x}px ${y}px`;
    this.point.style.rotate = `${Math.atan2(dy, dx).toFixed(2)}rad`;
    this.point.hidden = share === 1;
    setText(this.words, deck === undefined ? 'SOS' : `Deck ${deck + 1}`);
  }
}
