import { parse } from "../wire/captured";
import type { Encoded, HostOperations } from "../wire/messages";

/** The guest's one way out. It is a parameter of the function that wraps this bundle, so student code cannot name it. */
declare const host: (message: string, bytes?: ArrayBuffer) => unknown;

export function message<Name extends keyof HostOperations>(name: Name, ...args: Encoded<HostOperations[Name]>): Sealed {
  let text = `["${name}"`;
  for (let index = 0; index < args.length; index++) text += `,${args[index]}`;
  return `${text}]` as Sealed;
}

/** Text that `message` made. */
export type Sealed = string & { readonly sealed: true };

export const send: (message: Sealed, bytes?: ArrayBuffer) => unknown = host;

/** Sends a message whose answer is JSON. */
export function ask<Result>(sealed: Sealed): Result {
  return parse(host(sealed) as string);
}
