import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE = 60_000;

/** Asks until the answer is truthy, and gives that answer. */
export async function until(awaited: string, ask: () => Promise<any>): Promise<any> {
  const deadline = performance.now() + PATIENCE;
  while (performance.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(50);
  }
  throw new Error(`Gave up waiting until ${awaited}`);
}
