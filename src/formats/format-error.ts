/** An error in the content of a file or a link, with a message that says where it is. */
export class FormatError extends Error {
  /**
   * `place` is a line or a field path, `words` is the cause, and `cell` is the tile to mark, if
   * any.
   */
  constructor(
    place: string,
    readonly words: string,
    readonly cell?: number,
  ) {
    super(printable(`${place}: ${words}`));
  }
}

/** Long enough for the game's longest message, which lists every kind of room. */
const MAX_MESSAGE_CHARS = 400;

/** A message can quote the file, at any length and with characters that drive a terminal. */
export function printable(message: string): string {
  const short =
    message.length > MAX_MESSAGE_CHARS ? `${message.slice(0, MAX_MESSAGE_CHARS)}…` : message;
  return short.replace(/\p{C}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
}
