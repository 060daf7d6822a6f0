import { RequestQueue } from './engine/request-queue.ts';
import type { MessageToWorker } from './worker-messages.ts';

const SLICE_MS = 2;

const engine = new RequestQueue((message) => postMessage(message));
// Yielding through a MessageChannel lets the page's messages in between slices. A timer would idle
// for 4 ms each time.
const { port1: receivePort, port2: sendPort } = new MessageChannel();
let isDue = false;

function schedule(): void {
  if (isDue || !engine.isBusy) return;
  isDue = true;
  sendPort.postMessage(null);
}

receivePort.onmessage = (): void => {
  isDue = false;
  engine.work(SLICE_MS);
  schedule();
};

onmessage = ({ data }: MessageEvent<MessageToWorker>): void => {
  engine.hear(data);
  // Start at once: most of the player's routes fit in one slice, and scheduling it would add a
  // wait.
  if (data.type === 'search') engine.work(SLICE_MS);
  schedule();
};
