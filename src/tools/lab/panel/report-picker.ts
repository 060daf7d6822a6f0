import { textOf } from '../../../formats/parse-format.ts';
import {
  MAX_REPORT_MEGABYTES,
  parseReport,
  type FailureReport,
} from '../../../navigation/failures/failure-report.ts';
import { element, setText } from '../../../ui/dom.ts';
import { action, note, place, row, type PaneContainer } from './widgets.ts';

/** Opens a saved failure report. A bad one gets a message, and changes nothing. */
export function addReportPicker(
  container: PaneContainer,
  open: (report: FailureReport) => void,
): void {
  const problem = element('p', { className: 'problem', role: 'alert' });
  const picker = element('input', {
    type: 'file',
    accept: '.json',
    hidden: true,
    id: 'lab-report',
  });
  const read = async (file: File): Promise<void> => {
    open(parseReport(await textOf(file, MAX_REPORT_MEGABYTES)));
  };
  picker.onchange = (): void => {
    const file = picker.files?.[0];
    if (!file) return;
    setText(problem, '');
    read(file).catch(({ message }: Error) =>
      setText(problem, `${file.name} did not open. ${message}`),
    );
    picker.value = '';
  };
  const help = note('Free roam logs each request that falls short. Open one to see why.');
  place(
    container,
    help,
    row(action('Open a failure report', () => picker.click())),
    picker,
    problem,
  );
}
