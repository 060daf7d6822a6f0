import { element } from '../dom.ts';
import './controls.css';
import './dialog.css';
import { icon } from './icons.ts';
import { capitalised } from '../text-format.ts';

interface DialogHeading {
  /** Names the dialog's class, and its title's ID. */
  readonly kind: string;
  readonly eyebrow: string;
  readonly title: string;
}

/** Shows a modal dialog that Escape, its cross or a click outside closes. It is made anew each time. */
export function showDialog(
  { kind, eyebrow, title }: DialogHeading,
  ...content: Node[]
): HTMLDialogElement {
  const heading = element('h2', { id: `${kind}-title` }, title);
  const closeButton = element('button', { className: 'cross', ariaLabel: 'Close' }, icon('cross'));
  const header = element(
    'header',
    {},
    element('div', {}, element('p', { className: 'caption' }, eyebrow), heading),
    closeButton,
  );
  // The sheet fills the dialog, so only the backdrop has the dialog itself as a target.
  const sheet = element('div', { className: 'sheet' }, header, ...content);
  const dialog = element('dialog', { className: `menu ${kind}` }, sheet);
  dialog.setAttribute('aria-labelledby', heading.id);
  closeButton.onclick = (): void => dialog.close();
  dialog.onclose = (): void => dialog.remove();
  // A drag that selects text and ends outside is a click on the dialog too.
  dialog.onpointerdown = ({ target }): void => {
    dialog.onclick = target === dialog ? (): void => dialog.close() : null;
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>('dialog.menu')) dialog.close();
}

/** Settles once no dialog is open, which may be at once. */
export async function whenDialogsClose(): Promise<void> {
  let open: Element | null;
  while ((open = document.querySelector('dialog[open]'))) {
    const dialog = open;
    await new Promise((resolve) => dialog.addEventListener('close', resolve, { once: true }));
  }
}

/** The button that a dialog expects to be pressed. It takes the focus. */
export function primary(button: HTMLButtonElement): HTMLButtonElement {
  button.classList.add('primary');
  button.autofocus = true;
  return button;
}

export function row(...children: Node[]): HTMLElement {
  return element('div', { className: 'row' }, ...children);
}

export function section(title: string, ...content: Node[]): HTMLElement {
  return element('section', {}, element('h3', {}, title), ...content);
}

export function note(text = ''): HTMLElement {
  return element('p', { className: 'note' }, text);
}

/** A row of radio buttons, of which one is always chosen. */
export function choice<Option extends string>(
  name: string,
  options: readonly Option[],
  chosen: Option,
  onChoose: (option: Option) => void,
): HTMLElement {
  const labels = options.map((option) => {
    const onchange = (): void => onChoose(option);
    const radio = element('input', { type: 'radio', name, checked: option === chosen, onchange });
    return element('label', {}, radio, capitalised(option));
  });
  return element('div', { className: 'choice', role: 'radiogroup', ariaLabel: name }, ...labels);
}
