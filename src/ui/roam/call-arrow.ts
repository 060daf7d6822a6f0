import type { Point } from '../../pathfinding/index.ts';
import type { ViewportBounds } from '../../view/camera/viewport.ts';
import { element, setText } from '../dom.ts';
import './call-arrow.css';

/** How far the arrow stays from the frame's edge and from the panel, in page pixels. */
const INSET = 34;

/** Points from the edge of the frame at a call that is out of view. */
export class CallArrow {
  private readonly point = element('i');
  private readonly words = element('span');
  readonly badge = element('div', { id: 'call-arrow', ariaHidden: 'true' }, this.point, this.words);

  /**
   * `at` is in page pixels, and so is `panel`: the top left of what covers the frame's bottom right.
   * `deck` is the call's, if that is not the one on show.
   */
  show(frame: ViewportBounds, panel: Point, at: Point | undefined, deck: number | undefined): void {
    const half = { x: frame.width / 2, y: frame.height / 2 };
    const fromMiddle = ({ x, y }: Point): Point => ({
      x: x - frame.left - half.x,
      y: y - frame.top - half.y,
    });
    const way = at && fromMiddle(at);
    const corner = fromMiddle(panel);
    const isHidden = !way || (deck === undefined && shareInView(way, half, corner, 0) === 1);
    if (this.badge.hidden !== isHidden) this.badge.hidden = isHidden;
    if (isHidden) return;
    const share = shareInView(way, half, corner, INSET);
    const [x, y] = [half.x + way.x * share, half.y + way.y * share].map(Math.round);
    this.badge.style.translate = `${x}px ${y}px`;
    this.point.style.rotate = `${Math.atan2(way.y, way.x).toFixed(2)}rad`;
    this.point.toggleAttribute('hidden', share === 1);
    setText(this.words, deck === undefined ? 'SOS' : `Deck\n${deck + 1}`);
  }
}

/** How much of the `way` from the frame's middle stays `inset` clear of its edge and of the panel. */
export function shareInView(way: Point, half: Point, corner: Point, inset: number): number {
  const { x, y } = way;
  const share = Math.min(1, (half.x - inset) / Math.abs(x), (half.y - inset) / Math.abs(y));
  const [left, top] = [corner.x - inset, corner.y - inset];
  if (x * share <= left || y * share <= top) return share;
  // On a phone the panel can reach past the middle, and then that side is no bound.
  return Math.max(left > 0 ? left / x : 0, top > 0 ? top / y : 0);
}
