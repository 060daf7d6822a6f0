import type { WorkerPort } from './worker-messages.ts';

const BEAT_MS = 1000;
/** Silence is counted in beats, not by the clock, so a machine that sleeps kills no worker. */
const MAX_SILENT_SECONDS = { loading: 60, working: 8 };

/** A port that also reports a worker that falls silent: one that runs out of memory fires no event. */
export function withWatchdog(port: WorkerPort): WorkerPort {
  let timer: ReturnType<typeof setInterval> | undefined;
  return {
    listen(onNotice, onDeath) {
      let beatsLeft = MAX_SILENT_SECONDS.loading;
      port.listen((notice) => {
        beatsLeft = MAX_SILENT_SECONDS.working;
        onNotice(notice);
      }, onDeath);
      timer = setInterval(() => {
        if (beatsLeft-- > 0) port.post({ type: 'ping' });
        else onDeath('The navigation worker stopped answering');
      }, BEAT_MS);
    },
    post: (order) => port.post(order),
    close() {
      clearInterval(timer);
      port.close();
    },
  };
}
