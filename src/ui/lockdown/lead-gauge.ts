import { byId, element, formatAir, setText } from '../dom.ts';
import './lead-gauge.css';

/** What the gauge shows. Leads are in ticks. */
interface LeadReading {
  readonly lead: number;
  readonly isWon: boolean;
  /** Whether someone would die, so that the lead counts for nothing. */
  readonly isFatal: boolean;
  /** Why a launch would win or lose. */
  readonly status: string;
  readonly record: string;
}

/** A lead with a true minus sign, since the Janitor may be ahead. */
export function formatLead(ticks: number): string {
  return formatAir(ticks).replace('-', '−');
}

/** The lead of the pieces that are down, in the place where a level has its air. */
export class LeadGauge {
  private readonly lead = element('b');
  private readonly status = element('span', { className: 'status' });
  private readonly record = element('span', { className: 'record' });
  private readonly panel = element(
    'section',
    { id: 'lead', ariaLabel: 'Lead' },
    element('span', { className: 'eyebrow' }, 'Lead'),
    this.lead,
    this.status,
    this.record,
  );

  constructor(closing: AbortSignal) {
    byId('gauges').after(this.panel);
    closing.addEventListener('abort', () => this.panel.remove());
  }

  show({ lead, isWon, isFatal, status, record }: LeadReading): void {
    this.panel.classList.toggle('won', isWon);
    this.panel.classList.toggle('fatal', isFatal);
    setText(this.lead, formatLead(lead));
    setText(this.status, status);
    setText(this.record, record);
  }
}
