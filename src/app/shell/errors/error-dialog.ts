import { button, element } from '../../../ui/dom.ts';
import { note, primary, row, showDialog } from '../../../ui/menus/dialog.ts';
import './error-dialog.css';
import { downloadReport, type ErrorReport } from './error-report.ts';

const LONGEST_QUOTE = 200;

/** For when a reload leads to the same error. */
export interface RecoveryAction {
  readonly name: string;
  readonly take: () => void;
}

interface Choices {
  /** In the player's words; undefined if everything is saved. */
  readonly lostByReload: string | undefined;
  /** Without it, the dialog cannot be dismissed: there is only a frozen canvas behind it. */
  readonly carryOn?: () => void;
  readonly wayOut?: RecoveryAction;
}

export function showErrorDialog(report: ErrorReport, choices: Choices): void {
  const { lostByReload, carryOn, wayOut } = choices;
  const reload = button('Reload', () => location.reload());
  const ways = carryOn
    ? [primary(button('Carry on', () => dialog.close())), reload]
    : [primary(reload)];
  const dialog = showDialog(
    {
      kind: 'fault',
      eyebrow: 'Unexpected error',
      title: carryOn ? 'Something went wrong' : 'The game has stopped',
    },
    element(
      'p',
      {},
      lostByReload
        ? `It is nothing you did. A reload loses ${lostByReload}.`
        : 'It is nothing you did, and your progress is saved.',
    ),
    element('samp', {}, report.error.message.slice(0, LONGEST_QUOTE) || report.error.name),
    row(
      ...ways,
      button('Download report', () => downloadReport(report)),
    ),
    ...(wayOut ? [wayOutRow(wayOut)] : []),
  );
  if (!carryOn) dialog.querySelector('.cross')?.remove();
  dialog.addEventListener('close', carryOn ?? ((): void => showErrorDialog(report, choices)));
}

function wayOutRow({ name, take }: RecoveryAction): HTMLElement {
  const question = note('Does it happen again after a reload?');
  return element('div', { className: 'way-out' }, question, button(name, take));
}
