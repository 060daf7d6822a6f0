import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { USER_ENV } from './shell.ts';

/** Notes the address that a server in the process really binds. */
const WATCH = `data:text/javascript,${encodeURIComponent(`
  import { Server } from 'node:net';
  const { listen } = Server.prototype;
  Server.prototype.listen = function (...args) {
    this.once('listening', () => console.log('bound ' + this.address().address));
    return listen.apply(this, args);
  };`).replaceAll("'", '%27')}`;

/** Starts `npx lost-astronaut play` in a project, on any free port. */
export async function play(cwd: string) {
  // npx starts the server as a grandchild, so they get a process group that can be ended as one.
  const child = spawn('npx', ['--no', 'lost-astronaut', 'play', '--port', '0'], {
    cwd,
    env: { ...USER_ENV, NODE_OPTIONS: `--import=${WATCH}` },
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let printed = '';
  const port = await new Promise<string>((resolve, reject) => {
    child.once('exit', (code) => reject(new Error(`play ended with code ${code}`)));
    child.stdout.on('data', (text) => {
      const url = /http:\/\/127\.0\.0\.1:(\d+)\//.exec((printed += text));
      if (url) resolve(url[1]);
    });
  });

  return {
    port,
    addresses: () => Array.from(printed.matchAll(/^bound (.*)$/gm), ([, address]) => address),
    stop: () => process.kill(-child.pid!),
    /** Sends the path exactly as given, where `fetch` would tidy it first. */
    async get(path: string, headers = {}) {
      const request = get({ host: '127.0.0.1', port, path, headers, agent: false });
      const [response] = (await once(request, 'response')) as [IncomingMessage];
      return {
        status: response.statusCode,
        type: response.headers['content-type']?.split(';')[0],
        caching: response.headers['cache-control'],
        body: await buffer(response),
      };
    },
  };
}
