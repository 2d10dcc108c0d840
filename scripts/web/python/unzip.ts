/** Unpacking in the browser's own code spares Python the import of `zipfile`. */

const ENTRY_SIGNATURE = 0x04034b50;
const HEADER_BYTES = 30;

export async function inflate(bytes: BufferSource, format: CompressionFormat): Promise<Uint8Array> {
  const { readable, writable } = new DecompressionStream(format);
  const writer = writable.getWriter();
  const [inflated] = await Promise.all([
    new Response(readable).arrayBuffer(),
    writer.write(bytes),
    writer.close(),
  ]);
  return new Uint8Array(inflated);
}

/** The names and contents in an archive from `runtime.zipped`. */
export function* unzip(archive: ArrayBuffer): Generator<Promise<[string, Uint8Array]>> {
  const view = new DataView(archive);
  for (let at = 0; view.getUint32(at, true) === ENTRY_SIGNATURE; ) {
    const size = view.getUint32(at + 18, true);
    const nameLength = view.getUint16(at + 26, true);
    const start = at + HEADER_BYTES + nameLength + view.getUint16(at + 28, true);
    const name = new TextDecoder().decode(new Uint8Array(archive, at + HEADER_BYTES, nameLength));
    const bytes = new Uint8Array(archive, start, size);
    const isStored = view.getUint16(at + 8, true) === 0;
    yield (isStored ? Promise.resolve(bytes) : inflate(bytes, "deflate-raw")).then((content) => [
      name,
      content,
    ]);
    at = start + size;
  }
}
