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
