import { answersTo, type Job } from './jobs.ts';

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  for (const answer of answersTo(data)) postMessage(answer);
  close();
});
