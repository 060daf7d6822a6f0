import { inflate } from '../formats/inflate.ts';
import type { Level } from '../station/level-format.ts';

/** The most that a link may hold once unpacked, in bytes. */
export const MAX_UNPACKED = 5_000_000;

/** In characters. Firefox opens no address of more than 1,048,576. */
export const MAX_PACKED = 1_000_000;

const VERSION = 1;
const DAMAGED = 'The link is cut off or damaged. Ask for it again, and copy it to its very end.';

/** The address that plays a level for anyone. The whole level is in its fragment. */
export async function linkToLevel(level: Level): Promise<string> {
  const fragment = `#level=${await pack(JSON.stringify(level))}`;
  return new URL(location.pathname + fragment, location.href).href;
}

/** Text as a value for the address's fragment: a version, a dot, and zlib data in base64url. */
export async function pack(text: string): Promise<string> {
  const plain = new Blob([text]);
  if (plain.size > MAX_UNPACKED) throw tooLarge();
  const packed = new Response(plain.stream().pipeThrough(new CompressionStream('deflate')));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const link = `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  if (link.length > MAX_PACKED) throw tooLarge();
  return link;
}

/** The text that `pack` was given. zlib's checksum tells a damaged link from a whole one. */
export async function unpack(packed: string): Promise<string> {
  if (packed.length > MAX_PACKED) throw tooLarge();
  // A mail wraps a long link, and a sentence leaves its full stop or bracket on the end.
  const [, version, rest] = /^(\d{1,4})\.(.*)$/.exec(packed.replace(/\s/g, '')) ?? [];
  if (Number(version) > VERSION) {
    throw new Error(
      `It is from a newer game; this one reads link version ${VERSION}, not ${version}.`,
    );
  }
  const base64 = Number(version) === VERSION && /^[\w-]+/.exec(rest)?.[0];
  if (!base64) throw new Error(DAMAGED);
  const standard = base64.replaceAll('-', '+').replaceAll('_', '/');
  const bytes = await inflate(standard, 'deflate', MAX_UNPACKED).catch((cause: unknown) => {
    throw new Error(DAMAGED, { cause });
  });
  if (!bytes) throw tooLarge();
  return new TextDecoder().decode(bytes);
}

function tooLarge(): Error {
  return new Error(
    `A link holds at most ${MAX_UNPACKED / 1e6} MB, packed into ${MAX_PACKED / 1e6} MB. Share a file instead.`,
  );
}
