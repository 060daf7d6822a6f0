import { parseReport, type Incident } from '../../../navigation/failures/report.ts';
import { element, setText } from '../../../ui/dom.ts';
import { action, note, place, row, type Rack } from './widgets.ts';

const MAX_BYTES = 32_000_000;

/** Opens a saved failure report. A bad one gets a message, and changes nothing. */
export function addReportPicker(rack: Rack, open: (incident: Incident) => void): void {
  const problem = element('p', { className: 'problem', role: 'alert' });
  const picker = element('input', {
    type: 'file',
    accept: '.json',
    hidden: true,
    id: 'lab-report',
  });
  const read = async (file: File): Promise<void> => {
    if (file.size > MAX_BYTES) throw new Error(`a report is at most ${MAX_BYTES / 1e6} MB`);
    open(parseReport(await file.text()));
  };
  picker.onchange = (): void => {
    const file = picker.files?.[0];
    if (!file) return;
    setText(problem, '');
    read(file).catch(({ message }: Error) =>
      setText(problem, `${file.name} did not open. ${message.slice(0, 200)}`),
    );
    picker.value = '';
  };
  const help = note('Free roam logs each request that falls short. Open one to see why.');
  place(rack, help, row(action('Open a failure report', () => picker.click())), picker, problem);
}
