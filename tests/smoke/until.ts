import { setTimeout as sleep } from 'node:timers/promises';

const TIMEOUT_MS = 60_000;

/** Polls until the answer is truthy, and returns that answer. */
export async function until(awaited: string, ask: () => Promise<any>): Promise<any> {
  const deadline = performance.now() + TIMEOUT_MS;
  while (performance.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(50);
  }
  throw new Error(`Gave up waiting until ${awaited}`);
}
