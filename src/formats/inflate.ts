/**
 * The bytes of compressed base64 text, or undefined if there are more than `maxBytes` of them. Throws if
 * the data is damaged.
 */
export async function inflate(
  base64: string,
  format: 'deflate' | 'gzip',
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  let size = 0;
  const sizeLimiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > maxBytes) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const plain = inSmallChunks(bytesOfBase64(base64))
      .pipeThrough(new DecompressionStream(format))
      .pipeThrough(sizeLimiter);
    return new Uint8Array(await new Response(plain).arrayBuffer());
  } catch (error) {
    if (size > maxBytes) return undefined;
    throw error;
  }
}

export function bytesOfBase64(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** A browser inflates each chunk whole, to a thousand times its size, before its size can be checked. */
function inSmallChunks(bytes: Uint8Array<ArrayBuffer>): ReadableStream<Uint8Array<ArrayBuffer>> {
  let taken = 0;
  return new ReadableStream({
    pull(controller): void {
      if (taken >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(taken, (taken += 1024)));
    },
  });
}
