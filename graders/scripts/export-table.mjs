const EXPORT_SECTION = 7;
/** An export named "table", of kind 1 (a table) and index 0. */
const ENTRY = [5, ...Buffer.from("table"), 1, 0];

/** Reads an unsigned LEB128 number. Returns it, and where it ends. */
function read(bytes, start) {
  let [value, at] = [0, start];
  do value += (bytes[at] & 127) * 128 ** (at - start);
  while (bytes[at++] & 128);
  return [value, at];
}

const written = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...written(value >>> 7)]);

/** The WebAssembly module with its function table exported, which `sandbox/rejections.ts` needs. */
export function exportTable(wasm) {
  for (let at = 8; at < wasm.length; ) {
    const [size, start] = read(wasm, at + 1);
    if (wasm[at] === EXPORT_SECTION) {
      const [count, first] = read(wasm, start);
      const body = [...written(count + 1), ...wasm.subarray(first, start + size), ...ENTRY];
      const section = Buffer.from([EXPORT_SECTION, ...written(body.length), ...body]);
      return Buffer.concat([wasm.subarray(0, at), section, wasm.subarray(start + size)]);
    }
    at = start + size;
  }
  throw new Error("The WebAssembly module has no exports.");
}
