/** Something in a file or a link that makes no sense. */
export class FormatError extends Error {
  /** `place` is in the file's terms, and `cell` is a level's tile to mark, if there is one. */
  constructor(
    place: string,
    readonly words: string,
    readonly cell?: number,
  ) {
    super(printable(`${place}: ${words}`));
  }
}

/** Room for the longest of the game's own, which lists every kind of room. */
const LONGEST_MESSAGE = 400;

/** A message can quote the file, at any length and with characters that drive a terminal. */
function printable(message: string): string {
  const short =
    message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message;
  return short.replace(/\p{C}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
}
