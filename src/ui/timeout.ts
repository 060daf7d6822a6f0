/** How long the page waits for a script that it loads on first use. */
export const CODE_TIMEOUT_SECONDS = 20;

/** As `work`, but rejects if that has not settled in time. A stalled request never fails by itself. */
export function withTimeout<Result>(
  work: Promise<Result>,
  seconds: number,
  what: string,
): Promise<Result> {
  let timer = 0;
  const timeout = new Promise<never>((_, reject) => {
    const error = new Error(`${what} did not arrive within ${seconds} seconds.`);
    timer = window.setTimeout(() => reject(error), 1000 * seconds);
  });
  return Promise.race([work, timeout]).finally(() => clearTimeout(timer));
}
