import { TICKS_PER_SECOND } from '../../sim/roam/clock.ts';
import type { DistressCall } from '../../sim/roam/distress-calls.ts';
import type { World } from '../../sim/roam/world.ts';
import { button, element, setText } from '../dom.ts';
import { twoDigits } from '../text-format.ts';
import './status-card.css';
import { roomAt } from './room-at.ts';

interface Status {
  readonly mood: 'calm' | 'call' | 'alarm' | 'safe';
  readonly headline: string;
  readonly figure: string;
  readonly detail: string;
  /** How full the bar is. */
  readonly share: number;
}

/** The card at the top: the distress call, the evacuation, or a quiet shift. */
export class StatusCard {
  readonly card: HTMLElement;
  private readonly headline = element('span', { role: 'status' });
  private readonly figure = element('b');
  private readonly detail = element('p', { className: 'detail' });
  private readonly bar = element('i');
  private readonly answer: HTMLElement;

  constructor(answer: () => void, signal: AbortSignal) {
    this.answer = button('Answer', answer, { key: 'E', signal });
    const words = element(
      'div',
      {},
      element('p', {}, this.headline, this.figure),
      element('div', { className: 'bar' }, this.bar),
      this.detail,
    );
    this.card = element('section', { id: 'bulletin', ariaLabel: 'Bulletin' }, words, this.answer);
  }

  show(world: World): void {
    const { mood, headline, figure, detail, share } = statusOf(world);
    if (this.card.className !== mood) {
      this.card.className = mood;
      this.answer.hidden = mood !== 'call';
    }
    setText(this.headline, headline);
    setText(this.figure, figure);
    setText(this.detail, detail);
    this.bar.style.width = `${Math.round(100 * share)}%`;
  }
}

/** How many of the crew are in a pod, and how many have no way to one. */
export function evacuationCountOf({ crewBehaviour }: World): { aboard: number; cutOff: number } {
  const count = { aboard: 0, cutOff: 0 };
  for (const { activity, walker } of crewBehaviour.members) {
    if (activity === 'aboard') count.aboard++;
    else if (walker.stuckSince !== undefined) count.cutOff++;
  }
  return count;
}

function statusOf(world: World): Status {
  const { alarm, distress, crewBehaviour, tick } = world;
  const crew = crewBehaviour.members.length;
  if (alarm) {
    const { aboard, cutOff } = evacuationCountOf(world);
    const isOver = alarm.ended !== undefined;
    return {
      mood: isOver ? 'safe' : 'alarm',
      headline: isOver ? 'Everyone is aboard' : 'Evacuation',
      figure: timeOf((alarm.ended ?? tick) - alarm.began),
      detail: `${aboard} of ${crew} aboard · ${cutOff} cut off`,
      share: crew > 0 ? aboard / crew : 1,
    };
  }
  const { answered, missed, streak } = distress.tally;
  const detail = `Answered ${answered} · Missed ${missed} · Streak ${streak}`;
  const { call } = distress;
  if (!call) {
    const headline = crew > 0 ? `${crew} crew on shift` : 'Nobody else is aboard';
    return { mood: 'calm', headline, figure: '', detail, share: 0 };
  }
  const left = call.deadline - tick;
  const share = left / (call.deadline - call.began);
  return { mood: 'call', headline: sourceOf(world, call), figure: timeOf(left), detail, share };
}

function sourceOf({ station, astronaut }: World, { hand }: DistressCall): string {
  const { cell } = hand.walker;
  const deck = station.deckOf(cell);
  const elsewhere = deck !== station.deckOf(astronaut.cell) && `Deck ${deck + 1}`;
  const room = roomAt(station, cell);
  if (!room) return elsewhere ? `SOS · ${elsewhere}` : 'SOS on this deck';
  return ['SOS', elsewhere, room.name].filter(Boolean).join(' · ');
}

function timeOf(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}
