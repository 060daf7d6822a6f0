/** Copies `text`, and says in `status` how that went. If it fails, `select` offers it for copying by hand. */
export async function copy(text: string, status: HTMLElement, select: () => void): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = 'Copied.';
  } catch {
    select();
    status.textContent = 'The clipboard refused. The text is selected for you to copy.';
  }
}
