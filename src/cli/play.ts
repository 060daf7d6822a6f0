import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const DEFAULT_PORT = '4747';

export const PLAY_HELP = `Usage: lost-astronaut play [--port N]

Serves the game to this computer only, until you press Ctrl+C.

  --port  Default ${DEFAULT_PORT}; 0 takes any free one. Saves belong to one port.`;

export async function play(port: string): Promise<number> {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`--port takes a number from 0 to 65535, not ${JSON.stringify(port)}`);
  }
  const files = sirv(fileURLToPath(new URL('../../dist', import.meta.url)), { etag: true });
  const server = createServer(files).listen(Number(port), '127.0.0.1');
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE'
      ? new Error(`Port ${port} is taken. Choose another with --port.`)
      : error;
  });
  console.log(`Lost Astronaut is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  return 0;
}
