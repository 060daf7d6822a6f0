// Ten simulated minutes of Free roam on each of 20 seeds, or on those named. The unit tests run less.
import { soak } from './roam.ts';

const SIZES = [32, 48, 64, 96, 128, 192, 256];

const named = process.argv.slice(2).map(Number);
for (const seed of named.length > 0 ? named : Array.from({ length: 20 }, (_, i) => i + 1)) {
  console.log(JSON.stringify(await soak(String(seed), SIZES[seed % SIZES.length], 600)));
}
