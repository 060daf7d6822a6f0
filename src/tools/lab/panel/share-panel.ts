import { copy } from '../../../ui/clipboard.ts';
import { element, setText } from '../../../ui/dom.ts';
import { action, row } from './widgets.ts';

/** The Share button, with the link that it makes and any status or error message. */
export class SharePanel {
  private readonly status = element('p', { className: 'note', role: 'status' });
  private readonly address = element('input', {
    type: 'text',
    readOnly: true,
    hidden: true,
    ariaLabel: 'Link to this set-up',
  });
  readonly problem = element('p', { className: 'problem', role: 'alert' });
  readonly element: HTMLElement;

  constructor(private readonly makeLink: () => Promise<string>) {
    const button = action('Share this set-up', () => void this.share());
    this.element = element('div', { className: 'placed' }, row(button), this.address, this.status);
  }

  private async share(): Promise<void> {
    const { address, status } = this;
    const link = this.makeLink().then((value) => {
      Object.assign(address, { value, hidden: false });
      return value;
    });
    try {
      await copy(link, status, () => address.select());
    } catch (error) {
      address.hidden = true;
      setText(status, (error as Error).message);
    }
  }
}
