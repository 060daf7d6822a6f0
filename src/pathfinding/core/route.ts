export interface Route {
  status: 'found' | 'partial' | 'unreachable';
  /** Every cell on the way, start first; empty when unreachable. The caller's to keep. */
  nodes: number[];
  /** Infinity when unreachable. */
  cost: number;
}

/** @internal */
export function unreachable(): Route {
  return { status: 'unreachable', nodes: [], cost: Infinity };
}
