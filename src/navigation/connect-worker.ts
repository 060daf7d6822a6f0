import type { MessageFromWorker, WorkerPort } from './worker-messages.ts';
import { withWatchdog } from './worker-watchdog.ts';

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
