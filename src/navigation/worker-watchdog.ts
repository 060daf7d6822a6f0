import type { WorkerPort } from './worker-messages.ts';

const PING_INTERVAL_MS = 1000;
/**
 * Silence is counted in pings, not by the clock, so that a computer waking from sleep does not kill
 * the worker.
 */
const MAX_SILENT_SECONDS = { loading: 60, working: 8 };

/** A port that also reports a worker that falls silent: one that runs out of memory fires no event. */
export function withWatchdog(port: WorkerPort): WorkerPort {
  let timer: ReturnType<typeof setInterval> | undefined;
  return {
    listen(onMessage, onDeath) {
      let pingsLeft = MAX_SILENT_SECONDS.loading;
      port.listen((message) => {
        pingsLeft = MAX_SILENT_SECONDS.working;
        onMessage(message);
      }, onDeath);
      timer = setInterval(() => {
        if (pingsLeft-- > 0) port.post({ type: 'ping' });
        else onDeath('The navigation worker stopped answering');
      }, PING_INTERVAL_MS);
    },
    post: (message) => port.post(message),
    close() {
      clearInterval(timer);
      port.close();
    },
  };
}
