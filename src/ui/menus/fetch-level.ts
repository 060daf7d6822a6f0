import { type Level } from '../../station/level-format.ts';
import { parseLevel } from '../../station/station.ts';
import { withTimeout } from '../timeout.ts';

/** A level is a few kilobytes, so this is ample on the slowest connection. */
const TIMEOUT_SECONDS = 10;

/** Downloads and parses one of the levels that come with the game. */
export async function fetchLevel(id: string, signal?: AbortSignal): Promise<Level> {
  return parseLevel(await fetchText(`levels/${id}.json`, signal));
}

/** Downloads one of the game's own files, or throws if that fails or takes too long. */
export async function fetchText(file: string, signal?: AbortSignal): Promise<string> {
  const request = new AbortController();
  signal?.addEventListener('abort', () => request.abort());
  const text = fetch(file, { signal: request.signal }).then((response) => {
    if (!response.ok) throw new Error(`${file} gave status ${response.status}`);
    return response.text();
  });
  try {
    return await withTimeout(text, TIMEOUT_SECONDS, file);
  } finally {
    // A browser holds a second request for a file behind a first that is still open.
    request.abort();
  }
}
