import type { RouteRequest } from '../request.ts';

/** A request as the engine holds it. */
export interface Trip {
  readonly request: RouteRequest;
  readonly destination: string;
  /** The map's revision when the request came. */
  readonly askedAt: number;
}

/** Requests with the same destination differ only in their start, and can share work. */
export function destinationOf(request: RouteRequest): string {
  const { priority, goals, avoid } = request;
  return [priority, goals, avoidKey(avoid), othersIgnored(request)].join('|');
}

/** Shared work overlooks a unit's own faint trail, or no two that ignore themselves could share. */
export function othersIgnored({ unit, ignore }: RouteRequest): RouteRequest['ignore'] {
  return ignore === 'all' ? ignore : ignore.filter((other) => other !== unit);
}

export function avoidKey(avoid: readonly number[]): string {
  return [...new Set(avoid)].sort((a, b) => a - b).join();
}
