import type { JobMessage } from '../../../ui/run-worker.ts';
import { runLabJob, type LabJob } from './lab-jobs.ts';

const post = (message: JobMessage<undefined, unknown>): void => postMessage(message);

post('loaded');

// Each answer is sent as an update, so that Compare's table fills in one method at a time.
addEventListener('message', ({ data }: MessageEvent<LabJob>) => {
  for (const update of runLabJob(data)) post({ update });
  post({ result: undefined });
});
