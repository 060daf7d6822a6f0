import type { Point } from '../../pathfinding/index.ts';
import { byId, setText } from '../dom.ts';

/** The text shown beside a previewed route. `at` is in page pixels. */
export interface Label {
  readonly at: Point;
  readonly side: 'above' | 'below';
  readonly text: string;
  readonly note?: string;
  readonly warning?: string;
}

export function showLabel(label: Label | undefined): void {
  const shown = byId('label');
  shown.toggleAttribute('hidden', !label);
  if (!label) return;
  setText(shown.children[0], label.text);
  setText(shown.children[1], label.note ?? '');
  setText(shown.children[2], label.warning ?? '');
  shown.classList.toggle('above', label.side === 'above');
  shown.style.setProperty('--x', `${Math.round(label.at.x)}px`);
  shown.style.setProperty('--y', `${Math.round(label.at.y)}px`);
}
