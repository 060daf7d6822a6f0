/** An error that nothing caught. */
export interface CaughtError {
  readonly name: string;
  readonly message: string;
  /** A worker's error crosses to the page with only its file, line and column. */
  readonly stack: string;
}

/** Harmless browser messages: a layout that settled late, and an error in another site's script. */
const BROWSER_NOISE = /^(ResizeObserver loop|Script error\.?$)/;
const EXTENSION = /-extension:\/\/|webkit-masked-url:/;

/** The error in an `error` or `unhandledrejection` event, unless it is harmless or not the game's. */
export function caughtErrorOf(event: Event): CaughtError | undefined {
  if (event instanceof PromiseRejectionEvent) return unlessIgnored(toCaughtError(event.reason, ''));
  if (!(event instanceof ErrorEvent)) return undefined;
  const { message, filename, lineno, colno } = event;
  return unlessIgnored(toCaughtError(event.error ?? message, `${filename}:${lineno}:${colno}`));
}

function toCaughtError(thrown: unknown, place: string): CaughtError {
  if (!(thrown instanceof Error)) return { name: 'Error', message: String(thrown), stack: place };
  return { name: thrown.name, message: thrown.message, stack: thrown.stack || place };
}

function unlessIgnored(error: CaughtError): CaughtError | undefined {
  const { name, message, stack } = error;
  // An extension that throws from inside one of the game's calls has broken the game all the same.
  const isForeign = EXTENSION.test(stack) && !stack.includes(location.origin);
  return isForeign || name === 'AbortError' || BROWSER_NOISE.test(message) ? undefined : error;
}
