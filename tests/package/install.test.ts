// The package as a user meets it: installed in an empty folder, far from this checkout.
import { mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { play } from './server.ts';
import { filesIn, outputOf, ROOT, run, tool } from './shell.ts';

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};

const WAYS_UP = [
  '/',
  '/../',
  '//../',
  '/assets/../../',
  '/%2e%2e/',
  '/..%2f',
  '/%2e%2e%2f',
  '/%252e%252e%252f',
  '/..\\',
  '/..%5c',
];

const PROGRAM = `
  const grid = new Grid({ width: 3, height: 2, costs: [1, 5, 1, 1, 1, 1] });
  const { nodes } = new Pathfinder(grid).find(0, 2, { algorithm: 'auto' });
  const line = smoothPath(grid, nodes);`;
const NAMES = '{ Grid, Pathfinder, smoothPath }';
const IMPORT = `import ${NAMES} from 'lost-astronaut/pathfinding';`;
const REQUIRE = `const ${NAMES} = require('lost-astronaut/pathfinding');`;

describe.each(['tarball', 'gitUrl'] as const)('installed from the %s', (source) => {
  const project = mkdtempSync(join(inject('scratch'), `${source}-`));
  const installed = join(project, 'node_modules/lost-astronaut');
  const command = (...args: string[]) =>
    run(project, 'npx', '--no', '--', 'lost-astronaut', ...args);
  const write = (file: string, text: string) => writeFileSync(join(project, file), text);

  beforeAll(() => {
    outputOf(project, 'npm', 'install', '--prefix', '.', '--no-audit', inject(source));
  });

  test('it brings no other package, and is under 5 MB', () => {
    const modules = join(project, 'node_modules');
    expect(readdirSync(modules).filter((name) => name[0] !== '.')).toEqual(['lost-astronaut']);
    const bytes = filesIn(modules).reduce(
      (sum, file) => sum + statSync(join(modules, file)).size,
      0,
    );
    console.log(`Installed from the ${source}: ${bytes} bytes`);
    expect(bytes).toBeLessThan(5_000_000);
  });

  test('it tells its version and its commands', () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(command('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
    expect(command('--help').stdout).toMatch(/play.*route.*solve.*replay/s);
    expect(command('play', '--help').stdout).toContain('Default 4747');
  });

  test('route goes round a wall', () => {
    write('wall.map', 'type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n');
    const { stdout } = command('route', 'wall.map', '--from', '0,0', '--to', '2,0', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ status: 'found', cost: 4 });
  });

  describe('play', () => {
    let server: Awaited<ReturnType<typeof play>>;
    beforeAll(async () => {
      writeFileSync(join(installed, 'private.txt'), 'not for the browser');
      server = await play(project);
    });
    afterAll(() => void server.stop());

    test('listens on loopback alone', () => {
      expect(server.addresses()).toEqual(['127.0.0.1']);
    });

    test('serves the page, and all that it links to', async () => {
      const page = await server.get('/?level=thaw');
      expect(page).toMatchObject({ status: 200, type: 'text/html', caching: 'no-cache' });
      const links = String(page.body).matchAll(/(?:src|href)="\.(\/[^"]+)"/g);
      const paths = Array.from(links, ([, path]) => path);
      expect(paths).toContainEqual(expect.stringMatching(/^\/assets\/.*\.js$/));
      for (const path of paths) expect((await server.get(path)).status, path).toBe(200);
    });

    test('serves each file whole with its type, and lets only hashed ones be kept', async () => {
      for (const file of filesIn(join(installed, 'dist'))) {
        const { body, ...head } = await server.get(`/${file}`);
        const caching = file.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache';
        expect(head, file).toEqual({ status: 200, type: TYPES[extname(file)], caching });
        expect(body.equals(readFileSync(join(installed, 'dist', file))), file).toBe(true);
      }
    });

    test.each(WAYS_UP)('serves nothing beside the game by way of %j', async (way) => {
      for (const file of ['package.json', 'private.txt']) {
        expect((await server.get(way + file)).status, file).toBe(404);
      }
    });

    test('outlives a malformed request', async () => {
      expect((await server.get('/%')).status).toBe(404);
      expect((await server.get('/', { range: 'bytes=9-2' })).status).toBe(200);
      expect((await server.get('/')).status).toBe(200);
    });

    test('names a taken port', () => {
      expect(command('play', '--port', server.port)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(`port ${server.port} is taken; choose another with --port`),
      });
    });
  });

  test.each([
    ['main.mjs', IMPORT],
    ['main.cjs', REQUIRE],
  ])('the library runs from %s', (file, loading) => {
    write(file, `${loading}${PROGRAM}console.log(JSON.stringify([nodes, line.at(-1)]));`);
    expect(JSON.parse(outputOf(project, 'node', file))).toEqual([[0, 4, 2], { x: 2.5, y: 0.5 }]);
  });

  test("the library's inner files cannot be imported", () => {
    write('deep.mjs', "import 'lost-astronaut/lib/pathfinding/core/dijkstra.js';");
    expect(run(project, 'node', 'deep.mjs').stderr).toContain('ERR_PACKAGE_PATH_NOT_EXPORTED');
  });

  test.each([
    ['main.mts', 'nodenext', 'nodenext'],
    ['main.cts', 'nodenext', 'nodenext'],
    ['main.ts', 'esnext', 'bundler'],
  ])('%s compiles with --module %s, unless a call is wrong', (file, module, resolution) => {
    const flags = ['--strict', '--noEmit', '--module', module, '--moduleResolution', resolution];
    const compile = (extra: string) => {
      write(file, `${IMPORT}${PROGRAM}${extra}`);
      return run(project, tool('tsc'), ...flags, '--lib', 'es2020', file);
    };
    expect(compile('const x: number = line[0].x;')).toMatchObject({ status: 0, stdout: '' });
    const wrong = compile(
      "new Pathfinder(grid).find(0, 2, { algorithm: 'guess' }); grid.knownMoves;",
    );
    expect(wrong.stdout.match(/TS\d+/g)).toEqual(['TS2322', 'TS2339']);
  });
});
