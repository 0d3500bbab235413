import { parse } from "../wire/captured";

/** The guest's one way out. It is a parameter of the function that wraps this bundle, so student code cannot name it. */
declare const host: (message: string, bytes?: ArrayBuffer) => unknown;

export const send: typeof host = host;

/** Sends a message whose answer is JSON. */
export function ask<Answer>(message: string): Answer {
  return parse(host(message) as string);
}
