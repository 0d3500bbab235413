import { create, getPrototypeOf, quote } from "../wire/captured";
import type { Bundle } from "../wire/messages";
import { message, send } from "./link";
import type * as Bytes from "./node/buffer";
import type { Core } from "./node/core";
import type * as Events from "./node/events";
import type * as Node from "./node/index";

interface Bundles extends Record<Bundle, unknown> {
  node: typeof Node;
  buffer: typeof Bytes;
  events: typeof Events;
}

const { isView } = ArrayBuffer;
const loaded: Partial<Bundles> = create(null);
let core: Core;

export function lendToBundles(lent: Core): void {
  core = lent;
}

/** Most submissions use none of Node's features, so the code for them is compiled on first use. */
export function bundle<Name extends Bundle>(name: Name): Bundles[Name] {
  loaded[name] ??= (send(message("bundle", quote(name))) as (core: Core) => Bundles[Name])(core);
  return loaded[name] as Bundles[Name];
}

export function isBuffer(value: object): boolean {
  return loaded.buffer !== undefined && isView(value) && getPrototypeOf(value) === loaded.buffer.Buffer.prototype;
}
