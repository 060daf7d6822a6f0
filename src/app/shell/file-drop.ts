/** How much of a file is read to tell its kind. A longer file is too large for every reader anyway. */
const SNIFFED_BYTES = 20_000_000;

/** Looks for the format tag without parsing, so that a truncated save gets the save reader's error. */
export async function isSaveFile(file: File): Promise<boolean> {
  // A folder cannot be read, and the level reader says so.
  const text = await file
    .slice(0, SNIFFED_BYTES)
    .text()
    .catch(() => '');
  return /"format"\s*:\s*"lost-astronaut-save"/.test(text);
}

/** Takes files that are dropped anywhere on the page, which the browser would otherwise go and show. */
export function onFileDrop(onDrop: (files: File[]) => void): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    onDrop(files);
  });
}
