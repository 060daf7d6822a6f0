// Installs the dependencies, unless this lock file is already installed.
import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';

const lock = 'package-lock.json';
const installed = 'node_modules/.installed-lock.json';

if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(lock))) {
  // Scripts are off because `prepare` would build the whole package.
  execSync('npm ci --ignore-scripts --include=dev', { stdio: 'inherit' });
  copyFileSync(lock, installed);
}
