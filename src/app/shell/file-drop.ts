/** Of a file that is too large for any reader, this much is enough to choose which refuses it. */
const SNIFFED_BYTES = 20_000_000;

/** Even a save that is cut off says what it is, and then gets the save reader's message. */
export async function isSaveFile(file: File): Promise<boolean> {
  // A folder cannot be read, and the level reader says so.
  const text = await file
    .slice(0, SNIFFED_BYTES)
    .text()
    .catch(() => '');
  return /"format"\s*:\s*"lost-astronaut-save"/.test(text);
}

/** Takes a file that is dropped anywhere on the page, which the browser would otherwise go and show. */
export function onFileDrop(take: (file: File) => void): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files.item(0);
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}
