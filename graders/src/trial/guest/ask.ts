import type { Ask } from "../realm";

/** The guest's one way out. It is a parameter of the function that wraps this bundle, so tests cannot name it. */
declare const host: (message: string, bytes?: ArrayBuffer) => unknown;

const { stringify } = JSON;
const { setPrototypeOf } = Object;

/** Without a prototype, the question is never handed to a test's `toJSON`. */
export const ask: Ask = (question, bytes) => {
  const message = stringify(setPrototypeOf(question, null));
  return bytes ? host(message, bytes) : host(message);
};
