import { readFileSync } from "node:fs";
import { join } from "node:path";
import type {
  EmscriptenModuleCallbacks,
  EvalDetectModule,
  EvalFlags,
  HostRefId,
  IntrinsicsFlags,
  JSContextPointer,
  JSContextPointerPointer,
  JSRuntimePointer,
  JSValueConstPointer,
  JSValueConstPointerPointer,
  JSValuePointer,
  JSVoidPointer,
  OwnedHeapCharPointer,
  QuickJSEmscriptenModule,
} from "@jitl/quickjs-ffi-types";
import loadModule from "@jitl/quickjs-wasmfile-release-sync/emscripten-module";
import { QuickJSFFI } from "@jitl/quickjs-wasmfile-release-sync/ffi";
import { distFolder } from "../base/install-root";
import { Rejections } from "./rejections";

const PAGES_PER_MB = 16;
const EMPTY_PAGE = Buffer.alloc(2 ** 20 / PAGES_PER_MB);
/** What the engine needs before any student code runs, its C stack included. */
const BASE_MB = 8;
const INITIAL_MB = 16;
/** About 20,000 plain calls deep, twice what Node allows. The C stack itself holds 5 MB. */
const STACK_BYTES = 4 << 20;
/** QuickJS asks whether to stop once in this many loop turns and calls. */
export const STEPS_PER_POLL = 10_000;
const BACKTRACE_BARRIER = 1 << 6;

/** Text, bytes, or a script whose value is handed to the guest. */
export type Payload = string | ArrayBufferView | Script;

interface Script {
  script: string;
  fileName: string;
  /** It runs in a second realm, which has built-ins of its own. */
  apart?: boolean;
  /** Stack traces that are made while it runs end at it. */
  hidesCallers?: boolean;
}

/** All that an engine is at one moment between two messages. */
export interface EngineImage {
  /** The pages that are not all zeros, by their offset. */
  pages: [number, Uint8Array][];
  receiver: JSValuePointer;
  secondContext: JSContextPointer | undefined;
}

export interface EngineHost {
  /** Each of these may throw, which unwinds the engine and leaves it unusable. */
  answer(message: string, bytes: Uint8Array | undefined): Payload;
  poll(): void;
  /** Must not throw. */
  outOfMemory(): void;
}

let compiled: WebAssembly.Module | undefined;

/**
 * A fresh QuickJS in its own WebAssembly memory. Only strings and bytes go in or out, and its values are lent by address.
 * It is driven through the FFI because the usual wrapper catches what `poll` throws, and asks QuickJS to stop
 * instead, which an async function or a promise executor can swallow. It is never freed, only dropped.
 */
export class Engine {
  private readonly ffi: QuickJSFFI;
  private readonly runtime: JSRuntimePointer;
  private readonly context: JSContextPointer;
  readonly rejections: Rejections;
  private readonly pointerSlot: number;
  private readonly nothing: JSValueConstPointer;
  private viewed: { heap: Uint8Array; view: DataView } | undefined;
  private receiver: JSValuePointer;
  private secondContext: JSContextPointer | undefined;

  /** `boot` is a script whose value is a function from the guest's way out to the guest's way in. */
  static async start(boot: string, memoryMb: number, host: EngineHost): Promise<Engine> {
    compiled ??= new WebAssembly.Module(readFileSync(join(distFolder, "quickjs.wasm")));
    const wasm = compiled;
    // QuickJS's own memory limit does not hold in this build. The memory's maximum does.
    const wasmMemory = new WebAssembly.Memory({
      initial: INITIAL_MB * PAGES_PER_MB,
      maximum: (memoryMb + BASE_MB) * PAGES_PER_MB,
    });
    const grow = wasmMemory.grow.bind(wasmMemory);
    wasmMemory.grow = (pages) => {
      try {
        return grow(pages);
      } catch (error) {
        host.outOfMemory();
        throw error;
      }
    };
    let table!: WebAssembly.Table;
    const module = await loadModule({
      wasmMemory,
      printErr: () => {},
      instantiateWasm: (imports, done) => {
        const instance = new WebAssembly.Instance(wasm, imports);
        table = instance.exports.table as WebAssembly.Table;
        done(instance);
        return instance.exports;
      },
    } as Parameters<typeof loadModule>[0]);
    return new Engine(module, table, boot, host);
  }

  private constructor(
    private readonly module: QuickJSEmscriptenModule,
    table: WebAssembly.Table,
    boot: string,
    private readonly host: EngineHost,
  ) {
    module.callbacks = {
      freeHostRef: () => {},
      callFunction: (_asyncify, _context, _self, count, list) => this.answer(count, list),
      shouldInterrupt: () => {
        host.poll();
        return 0;
      },
    } satisfies Partial<EmscriptenModuleCallbacks> as unknown as EmscriptenModuleCallbacks;
    this.ffi = new QuickJSFFI(module);
    this.runtime = this.ffi.QTS_NewRuntime();
    this.ffi.QTS_RuntimeSetMaxStackSize(this.runtime, STACK_BYTES);
    this.context = this.ffi.QTS_NewContext(this.runtime, 0 as IntrinsicsFlags);
    this.rejections = new Rejections({ module, table, ffi: this.ffi, runtime: this.runtime, context: this.context });
    this.pointerSlot = this.allocate(12);
    this.nothing = this.ffi.QTS_GetUndefined();
    const wayOut = this.ffi.QTS_NewFunction(this.context, "host", 2, false, 1 as HostRefId);
    this.receiver = this.call(this.evaluate({ script: boot, fileName: "rollcall" }), wayOut);
    this.ffi.QTS_RuntimeEnableInterruptHandler(this.runtime);
  }

  /** Returns the guest's reply. Anything else means that the guest ran out of stack or memory while replying. */
  send(message: string, value?: JSValuePointer): string {
    const result = this.callWithText(this.receiver, message, value);
    const reply = this.readString(result);
    this.free(result);
    return reply;
  }

  call(target: JSValuePointer, first: JSValuePointer, second = first, third = first): JSValuePointer {
    const { memory, pointerSlot } = this;
    memory.setUint32(pointerSlot, first, true);
    memory.setUint32(pointerSlot + 4, second, true);
    memory.setUint32(pointerSlot + 8, third, true);
    return this.ffi.QTS_Call(this.context, target, this.nothing, 3, pointerSlot as JSValueConstPointerPointer);
  }

  callWithText(target: JSValuePointer, text: string, value?: JSValuePointer): JSValuePointer {
    const argument = this.newString(text);
    const result = this.call(target, argument, value);
    this.free(argument);
    return result;
  }

  memberOfReceiver(name: string): JSValuePointer {
    return this.ffi.QTS_GetProp(this.context, this.receiver, this.newString(name));
  }

  /** What the call that gave `result` threw, if it threw. */
  thrownBy(result: JSValuePointer): JSValuePointer | undefined {
    return this.ffi.QTS_ResolveException(this.context, result) || undefined;
  }

  /** Two values that are both alive are the same value if these are equal. */
  bitsOf(value: JSValuePointer): bigint {
    return this.memory.getBigInt64(value, true);
  }

  free(value: JSValuePointer): void {
    this.ffi.QTS_FreeValuePointer(this.context, value);
  }

  image(): EngineImage {
    const pages: EngineImage["pages"] = [];
    for (let at = 0; at < this.module.HEAPU8.length; at += EMPTY_PAGE.length) {
      const page = this.module.HEAPU8.subarray(at, at + EMPTY_PAGE.length);
      if (!EMPTY_PAGE.equals(page)) pages.push([at, page.slice()]);
    }
    return { pages, receiver: this.receiver, secondContext: this.secondContext };
  }

  /** Becomes the engine that the image was taken of. Every engine starts with the same layout, so any may do so. */
  restore({ pages, receiver, secondContext }: EngineImage): void {
    this.module.HEAPU8.fill(0);
    for (const [at, page] of pages) this.module.HEAPU8.set(page, at);
    this.rejections.clear();
    this.receiver = receiver;
    this.secondContext = secondContext;
  }

  get hasGrown(): boolean {
    return this.module.HEAPU8.length > INITIAL_MB * 2 ** 20;
  }

  hasJobs(): boolean {
    return this.ffi.QTS_IsJobPending(this.runtime) !== 0;
  }

  /** Runs the next promise callback. */
  runJob(): void {
    const result = this.ffi.QTS_ExecutePendingJob(this.runtime, 1, this.pointerSlot as JSContextPointerPointer);
    this.ffi.QTS_FreeValuePointerRuntime(this.runtime, result);
  }

  private answer(count: number, list: JSValueConstPointer): JSValuePointer {
    const argument = (index: number): JSValueConstPointer => this.ffi.QTS_ArgvGetJSValueConstPointer(list, index);
    const answer = this.host.answer(this.readString(argument(0)), count > 1 ? this.readBytes(argument(1)) : undefined);
    if (typeof answer === "string") return this.newString(answer);
    if ("script" in answer) return this.evaluate(answer);
    const pointer = this.allocate(answer.byteLength);
    this.module.HEAPU8.set(new Uint8Array(answer.buffer, answer.byteOffset, answer.byteLength), pointer);
    return this.ffi.QTS_NewArrayBuffer(this.context, pointer as JSVoidPointer, answer.byteLength);
  }

  /** Memory that grows becomes a new buffer. */
  private get memory(): DataView {
    const heap = this.module.HEAPU8;
    if (this.viewed?.heap !== heap) this.viewed = { heap, view: new DataView(heap.buffer) };
    return this.viewed.view;
  }

  private evaluate({ script, fileName, apart, hidesCallers }: Script): JSValuePointer {
    if (apart) this.secondContext ??= this.ffi.QTS_NewContext(this.runtime, 0 as IntrinsicsFlags);
    const context = (apart && this.secondContext) || this.context;
    const flags = (hidesCallers ? BACKTRACE_BARRIER : 0) as EvalFlags;
    return this.withText(script, (text, length) =>
      this.ffi.QTS_Eval(context, text, length, fileName, 0 as EvalDetectModule, flags),
    );
  }

  private newString(value: string): JSValuePointer {
    return this.withText(value, (text) => this.ffi.QTS_NewString(this.context, text));
  }

  private withText<T>(value: string, use: (text: OwnedHeapCharPointer, length: number) => T): T {
    const length = this.module.lengthBytesUTF8(value);
    const text = this.allocate(length + 1) as OwnedHeapCharPointer;
    this.module.stringToUTF8(value, text, length + 1);
    const result = use(text, length);
    this.module._free(text);
    return result;
  }

  private readString(value: JSValuePointer | JSValueConstPointer): string {
    const pointer = this.ffi.QTS_GetString(this.context, value);
    if (!pointer) return "";
    const text = this.module.UTF8ToString(pointer);
    this.ffi.QTS_FreeCString(this.context, pointer);
    return text;
  }

  private readBytes(value: JSValueConstPointer): Uint8Array {
    const length = this.ffi.QTS_GetArrayBufferLength(this.context, value);
    const pointer = this.ffi.QTS_GetArrayBuffer(this.context, value);
    const bytes = this.module.HEAPU8.slice(pointer, pointer + length);
    this.module._free(pointer);
    return bytes;
  }

  private allocate(bytes: number): number {
    const pointer = this.module._malloc(bytes);
    if (!pointer) throw new WebAssembly.RuntimeError("out of memory");
    return pointer;
  }
}
