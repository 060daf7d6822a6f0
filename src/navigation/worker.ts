import { RequestQueue } from './engine/request-queue.ts';
import type { MessageToWorker } from './worker-messages.ts';

const SLICE_MS = 2;

const engine = new RequestQueue((notice) => postMessage(notice));
// A message to itself lets orders in between slices. A timer would idle 4 ms each time.
const { port1: alarm, port2: bell } = new MessageChannel();
let isDue = false;

function schedule(): void {
  if (isDue || !engine.isBusy) return;
  isDue = true;
  bell.postMessage(null);
}

alarm.onmessage = (): void => {
  isDue = false;
  engine.work(SLICE_MS);
  schedule();
};

onmessage = ({ data }: MessageEvent<MessageToWorker>): void => {
  engine.hear(data);
  // Most of the player's routes fit in one slice, and the bell would be one more wait.
  if (data.type === 'search') engine.work(SLICE_MS);
  schedule();
};
