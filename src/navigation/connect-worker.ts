import type { MessageFromWorker, WorkerPort } from './worker-messages.ts';

const PING_INTERVAL_MS = 1000;
/**
 * Silence is counted in pings, not by the clock, so that a computer waking from sleep does not kill
 * the worker.
 */
const MAX_SILENT_SECONDS = { loading: 60, working: 8 };

/** Starts the engine in a Web Worker. */
export function connectWorker(): WorkerPort {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return withWatchdog({
    listen(onMessage, onDeath) {
      worker.onmessage = ({ data }: MessageEvent<MessageFromWorker>): void => onMessage(data);
      worker.onerror = (event): void => {
        // Handled here, so it is no error of the page's. A failure to load has no message.
        event.preventDefault();
        onDeath(event.message || 'The navigation worker could not be loaded');
      };
    },
    post: (message) => worker.postMessage(message),
    close: () => worker.terminate(),
  });
}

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
