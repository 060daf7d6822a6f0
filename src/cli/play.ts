import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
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
    const folder = fileURLToPath(new URL('../../dist', import.meta.url));
    if (!isBuilt(folder)) throw new Error(`the game is not in ${folder}; run npm run build`);
    const server = createServer(gameFiles(folder)).listen(Number(port), LOOPBACK);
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

function isBuilt(folder: string): boolean {
  return ['index.html', 'manifest.webmanifest'].every((name) => existsSync(join(folder, name)));
}

/** Serves a folder whose files a new build may remove or replace at any moment. */
export function gameFiles(folder: string): RequestListener {
  return (request, response) => {
    // The game asks for whole files, and sirv throws on a range that ends before it starts.
    delete request.headers.range;
    // sirv does not listen for errors on the file that it sends, and one would end the process.
    response.on('pipe', (file: Readable) => file.on('error', () => response.destroy()));
    const serve = listFiles(folder);
    if (serve) serve(request, response);
    // A 404 would tell the service worker that another program has the port.
    else response.writeHead(503).end('The files of the game are missing. Build it, and reload.');
  };
}

/** Answers from a list of the files as they are now, so no request's path reaches the disk. */
function listFiles(folder: string): RequestListener | undefined {
  if (!isBuilt(folder)) return undefined;
  try {
    return sirv(folder, {
      setHeaders(response, path) {
        // Only the names in assets/ change with their contents. A stale page or service worker
        // would hide an update.
        const isHashed = path.startsWith('/assets/');
        response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
      },
    });
  } catch {
    // A file went while the folder was being listed.
    return undefined;
  }
}
