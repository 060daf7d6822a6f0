/** An error that nothing caught. */
export interface CaughtError {
  readonly name: string;
  readonly message: string;
  /** A worker's error crosses to the page with only its file, line and column. */
  readonly stack: string;
}

/** The browser's word on a layout that settled late, and on an error in another site's script. */
const BROWSER_NOISE = /^(ResizeObserver loop|Script error\.?$)/;
const EXTENSION = /-extension:\/\/|webkit-masked-url:/;

/** The fault in an `error` or `unhandledrejection` event, unless it is harmless or not the game's. */
export function caughtErrorOf(event: Event): CaughtError | undefined {
  if (event instanceof PromiseRejectionEvent) return ours(described(event.reason, ''));
  if (!(event instanceof ErrorEvent)) return undefined;
  const { message, filename, lineno, colno } = event;
  return ours(described(event.error ?? message, `${filename}:${lineno}:${colno}`));
}

function described(thrown: unknown, place: string): CaughtError {
  if (!(thrown instanceof Error)) return { name: 'Error', message: String(thrown), stack: place };
  return { name: thrown.name, message: thrown.message, stack: thrown.stack || place };
}

function ours(fault: CaughtError): CaughtError | undefined {
  const { name, message, stack } = fault;
  // An extension that throws from inside one of the game's calls has broken the game all the same.
  const isForeign = EXTENSION.test(stack) && !stack.includes(location.origin);
  return isForeign || name === 'AbortError' || BROWSER_NOISE.test(message) ? undefined : fault;
}
