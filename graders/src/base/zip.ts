type ZipLibrary = typeof import("@zip.js/zip.js/index-native.js");

/** Loaded on first use, since most runs meet no zip. */
export async function zipLibrary(): Promise<ZipLibrary> {
  const library = await import("@zip.js/zip.js/index-native.js");
  library.configure({ useWebWorkers: false });
  return library;
}

/** The same files give the same bytes. */
export async function zipOf(
  files: Iterable<[path: string, content: Buffer]>,
  executables: readonly string[] = [],
): Promise<Buffer> {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } = await zipLibrary();
  const plain = { lastModDate: new Date(2000, 0, 1), extendedTimestamp: false, dataDescriptor: false };
  const zip = new ZipWriter(new Uint8ArrayWriter(), plain);
  for (const [path, content] of files) {
    const unixMode = executables.includes(path) ? 0o100755 : 0o100644;
    await zip.add(path, new Uint8ArrayReader(new Uint8Array(content)), { unixMode });
  }
  return Buffer.from(await zip.close());
}
