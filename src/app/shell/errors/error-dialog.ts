import { button, element } from '../../../ui/dom.ts';
import { note, primary, row, showDialog } from '../../../ui/menus/dialog.ts';
import './error-dialog.css';
import { downloadReport, type ErrorReport } from './error-report.ts';

const MAX_MESSAGE_CHARS = 200;

/** A button that avoids the error, for when a plain reload would only cause it again. */
export interface RecoveryAction {
  readonly name: string;
  readonly run: () => void;
}

interface ErrorDialogOptions {
  /** What a reload would lose, in the player's words. It is undefined if everything is saved. */
  readonly lostByReload: string | undefined;
  /**
   * Resumes the game. Without it the dialog cannot be dismissed, as only a frozen canvas is behind
   * it.
   */
  readonly carryOn?: () => void;
  readonly recovery?: RecoveryAction;
}

/** Tells the player of an uncaught error, and offers ways to continue and a report to download. */
export function showErrorDialog(report: ErrorReport, options: ErrorDialogOptions): void {
  const { lostByReload, carryOn, recovery } = options;
  const reload = button('Reload', () => location.reload());
  const buttons = carryOn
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
    element('samp', {}, report.error.message.slice(0, MAX_MESSAGE_CHARS) || report.error.name),
    row(
      ...buttons,
      button('Download report', () => downloadReport(report)),
    ),
    ...(recovery ? [recoveryRow(recovery)] : []),
  );
  if (!carryOn) dialog.querySelector('.cross')?.remove();
  dialog.addEventListener('close', carryOn ?? ((): void => showErrorDialog(report, options)));
}

function recoveryRow({ name, run }: RecoveryAction): HTMLElement {
  const question = note('Does it happen again after a reload?');
  return element('div', { className: 'recovery' }, question, button(name, run));
}
