// Ten simulated minutes of Free roam on each of 20 seeds. The unit tests run a short version.
import { soak } from './roam.ts';

const SIZES = [32, 48, 64, 96, 128, 192, 256];

const results = [];
for (let seed = 1; seed <= 20; seed++)
  results.push(await soak(String(seed), SIZES[seed % SIZES.length], 600));
console.table(results);
