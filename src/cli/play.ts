import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { EXIT, type Command } from './command.ts';

const DEFAULT_PORT = '4747';
const LOOPBACK = '127.0.0.1';

export const playCommand: Command = {
  usage: 'play [--port N]',
  help: `Serves the game to this computer only, until you press Ctrl+C.

  --port  Default ${DEFAULT_PORT}; 0 takes any free one. Saves belong to one port.`,

  async run(args) {
    const { port = DEFAULT_PORT } = parseArgs({
      args,
      options: { port: { type: 'string' } },
    }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65_535) {
      throw new Error(`--port takes a number from 0 to 65535, not ${JSON.stringify(port)}`);
    }
    const server = createServer(gameFiles()).listen(Number(port), LOOPBACK);
    await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'EADDRINUSE'
        ? new Error(`port ${port} is taken; choose another with --port`)
        : error;
    });
    const address = server.address() as AddressInfo;
    console.log(`Lost Astronaut is at http://${LOOPBACK}:${address.port}/`);
    return EXIT.yes;
  },
};

/** Answers from a list of the files in dist/, made now, so no request's path reaches the disk. */
function gameFiles(): RequestListener {
  const serve = sirv(fileURLToPath(new URL('../../dist', import.meta.url)), {
    setHeaders(response, path) {
      // Only the names in assets/ change with their contents. A stale page or service worker
      // would hide an update.
      const isHashed = path.startsWith('/assets/');
      response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
  return (request, response) => {
    // The game asks for whole files, and sirv throws on a range that ends before it starts.
    delete request.headers.range;
    serve(request, response);
  };
}
