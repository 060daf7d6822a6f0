import type { Medal } from '../../sim/medal.ts';
import { element } from '../dom.ts';
import { twoDigits } from '../text-format.ts';
import { badge } from './icons.ts';
import './card.css';

interface Card {
  readonly picture: HTMLElement;
  readonly name: string;
  readonly status: string;
  readonly open: () => void;
  readonly number?: number;
  /** 'none' shows an empty place for one. */
  readonly medal?: Medal | 'none';
  readonly isCurrent?: boolean;
}

/** A button in a menu that opens a level, a board or another menu. */
export function card(spec: Card): HTMLElement {
  const { picture, name, status, open, number, medal, isCurrent = false } = spec;
  const count = number ? [element('span', { className: 'number' }, `${twoDigits(number)} `)] : [];
  const words = [isCurrent ? 'You are here' : '', status].filter(Boolean).join(' · ');
  const won = medal === 'none' ? undefined : medal;
  return element(
    'button',
    {
      className: `card ${won ?? ''}`,
      onclick: open,
      ariaCurrent: String(isCurrent),
      autofocus: isCurrent,
    },
    picture,
    element(
      'span',
      { className: 'name' },
      element('b', {}, ...count, name),
      element('small', {}, words),
    ),
    ...(medal ? [badge(won)] : []),
  );
}
