/** The most that a link may hold once unpacked, in bytes. */
export const MAX_UNPACKED = 5_000_000;

const VERSION = '1';
const DAMAGED = 'The link is cut off or damaged. Ask for it again, and copy it to its very end.';

/** Text as a value for the address's fragment: a version, a dot, and zlib data in base64url. */
export async function pack(text: string): Promise<string> {
  const plain = new Blob([text]);
  if (plain.size > MAX_UNPACKED) throw tooLarge();
  const packed = new Response(plain.stream().pipeThrough(new CompressionStream('deflate')));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** The text that `pack` was given. zlib's checksum tells a damaged link from a whole one. */
export async function unpack(packed: string): Promise<string> {
  const [, version, base64] = /^(\d{1,4})\.([\w-]+)$/.exec(packed.trim()) ?? [];
  if (!version) throw new Error(DAMAGED);
  if (version !== VERSION) {
    throw new Error(`This game reads link version ${VERSION}, not ${version}.`);
  }
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward): void {
      size += chunk.length;
      if (size > MAX_UNPACKED) onward.error();
      else onward.enqueue(chunk);
    },
  });
  try {
    const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
    const plain = inSips(Uint8Array.from(binary, (character) => character.charCodeAt(0)))
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(meter);
    return await new Response(plain).text();
  } catch (cause) {
    throw size > MAX_UNPACKED ? tooLarge() : new Error(DAMAGED, { cause });
  }
}

/** A browser inflates each chunk whole, to a thousand times its size, before the meter sees any of it. */
function inSips(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let taken = 0;
  return new ReadableStream({
    pull(onward): void {
      if (taken >= bytes.length) onward.close();
      else onward.enqueue(bytes.subarray(taken, (taken += 1024)));
    },
  });
}

function tooLarge(): Error {
  return new Error(`A link holds at most ${MAX_UNPACKED / 1e6} MB once unpacked.`);
}
