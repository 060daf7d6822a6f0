import { answersTo, type LabJob } from './lab-jobs.ts';

addEventListener('message', ({ data }: MessageEvent<LabJob>) => {
  for (const answer of answersTo(data)) postMessage(answer);
  close();
});
