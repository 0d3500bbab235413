// Node has WebAssembly, but TypeScript declares it only with the DOM.
declare namespace WebAssembly {
  type Imports = Record<string, Record<string, unknown>>;
  type Exports = Record<string, unknown>;
  class Module {
    constructor(bytes: Uint8Array);
  }
  class Instance {
    constructor(module: Module, imports: Imports);
    readonly exports: Exports;
  }
  class Memory {
    constructor(pages: { initial: number; maximum: number });
    grow(pages: number): number;
  }
  class Table {
    set(index: number, value: unknown): void;
  }
  class RuntimeError extends Error {}
}
