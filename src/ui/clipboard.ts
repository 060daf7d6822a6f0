import { setText } from './dom.ts';

/**
 * Copies `text`, and says in `status` how that went. If it fails, `select` offers it for copying by hand.
 * Safari allows a copy only during the click itself, so call this before any `await`: text that is
 * still being made goes in as a promise. If that promise is rejected, so is this one.
 */
export async function copy(
  text: string | Promise<string>,
  status: HTMLElement,
  select: () => void,
): Promise<void> {
  const [, [writing]] = await Promise.all([text, Promise.allSettled([write(text)])]);
  if (writing.status === 'fulfilled') return setText(status, 'Copied.');
  select();
  setText(status, 'The clipboard refused. The text is selected for you to copy.');
}

async function write(text: string | Promise<string>): Promise<void> {
  if (typeof text === 'string') return navigator.clipboard.writeText(text);
  return navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
}
