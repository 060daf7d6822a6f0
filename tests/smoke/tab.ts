export interface Screen {
  width: number;
  height: number;
  pixelRatio: number;
}

/** What the smoke test needs of a browser's tab, whichever protocol drives it. */
export interface Tab {
  readonly browser: string;
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page. Its arguments and its result travel as JSON. */
  evaluate(script: (...args: any[]) => unknown, ...args: unknown[]): Promise<any>;
  moveMouse(x: number, y: number): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  /** Console errors and uncaught exceptions so far. */
  errors(): Promise<string[]>;
  /** The addresses asked for so far. */
  requests(): Promise<string[]>;
  close(): Promise<unknown>;
}

/** Starts a browser with nothing stored, and gives its one tab. */
export type OpenTab = (screen: Screen) => Promise<Tab>;
