import type {
  JSContextPointer,
  JSRuntimePointer,
  JSValuePointer,
  QuickJSEmscriptenModule,
} from "@jitl/quickjs-ffi-types";
import type { QuickJSFFI } from "@jitl/quickjs-wasmfile-release-sync/ffi";

// QuickJS tells a C function of each rejected promise that nothing handles, but this build has no call that sets one.
// So the function is written into the runtime's own record, and into the function table, which the build exports.

/** `(module (import "a" "f" (func (param i32 i64 i64 i32 i32))) (export "f" (func 0)))`: a table takes no plain function. */
const ADAPTER = Buffer.from("0061736d0100000001090160057f7e7e7f7f0002070101610166000007050101660000", "hex");
const RUNTIME_BYTES = 512;
/** In `JSRuntime`, the interrupt handler and its argument come just before the tracker. */
const AFTER_INTERRUPT_HANDLER = 8;
const MOST_KEPT = 100;

let adapter: WebAssembly.Module | undefined;

interface Parts {
  module: QuickJSEmscriptenModule;
  ffi: QuickJSFFI;
  runtime: JSRuntimePointer;
  context: JSContextPointer;
  table: WebAssembly.Table;
}

/** The reasons of the promises that were rejected, and that nothing has handled since. */
export class Rejections {
  /** Each promise is held too, so that no other can take its address. */
  private readonly kept = new Map<bigint, [promise: JSValuePointer, reason: JSValuePointer]>();
  private readonly scratch: number;

  /** The runtime's interrupt handler must not be enabled yet. */
  constructor(private readonly parts: Parts) {
    const { module, ffi, runtime, table } = parts;
    this.scratch = module._malloc(8);
    // Modules are never loaded by the engine, so the loader's place in the table is free.
    const loader = this.fieldSetBy(() => ffi.QTS_RuntimeEnableModuleLoader(runtime, 0));
    const place = this.memory().getUint32(loader, true);
    ffi.QTS_RuntimeDisableModuleLoader(runtime);
    const interruptHandler = this.fieldSetBy(() => ffi.QTS_RuntimeEnableInterruptHandler(runtime));
    ffi.QTS_RuntimeDisableInterruptHandler(runtime);
    adapter ??= new WebAssembly.Module(ADAPTER);
    const f = (_context: number, promise: bigint, reason: bigint, handled: number): void =>
      this.track(promise, reason, handled !== 0);
    table.set(place, new WebAssembly.Instance(adapter, { a: { f } }).exports.f);
    this.memory().setUint32(interruptHandler + AFTER_INTERRUPT_HANDLER, place, true);
  }

  get any(): boolean {
    return this.kept.size > 0;
  }

  /** For an engine whose memory has been replaced. */
  clear(): void {
    this.kept.clear();
  }

  /** Lends the oldest reason to `use`, and forgets it. */
  take<Result>(use: (reason: JSValuePointer) => Result): Result {
    const [[promise, [, reason]]] = this.kept;
    const result = use(reason);
    this.forget(promise);
    return result;
  }

  private track(promise: bigint, reason: bigint, handled: boolean): void {
    if (handled) this.forget(promise);
    else if (this.kept.size < MOST_KEPT) this.kept.set(promise, [this.hold(promise), this.hold(reason)]);
  }

  private hold(value: bigint): JSValuePointer {
    this.memory().setBigInt64(this.scratch, value, true);
    return this.parts.ffi.QTS_DupValuePointer(this.parts.context, this.scratch as JSValuePointer);
  }

  private forget(promise: bigint): void {
    for (const value of this.kept.get(promise) ?? []) this.parts.ffi.QTS_FreeValuePointer(this.parts.context, value);
    this.kept.delete(promise);
  }

  private fieldSetBy(change: () => void): number {
    const { module, runtime } = this.parts;
    const before = module.HEAPU8.slice(runtime, runtime + RUNTIME_BYTES);
    change();
    const offset = before.findIndex((byte, at) => byte !== module.HEAPU8[runtime + at]);
    if (offset < 0) throw new Error("this build of QuickJS lays its runtime out in an unknown way");
    return runtime + (offset & ~3);
  }

  private memory(): DataView {
    return new DataView(this.parts.module.HEAPU8.buffer);
  }
}
