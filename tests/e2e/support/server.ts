import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const SUB_PATH = '/some/sub-path';

export const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));

/** Serves the production build on a free port, and only under a sub-path. */
export async function serveBuild() {
  let files = sirv(DIST);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}/`,
    /** Puts another folder in the place of the build. */
    deploy: (folder: string) => void (files = sirv(folder)),
    close: () => server.close().closeAllConnections(),
  };
}
