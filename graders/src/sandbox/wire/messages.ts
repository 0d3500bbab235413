/**
 * A value as JSON. Strings, booleans, `null` and ordinary numbers stand for themselves; anything else is a list
 * that starts with a tag, which `Codec` reads.
 */
export type Wire = string | number | boolean | null | Wire[];

/** What the host can ask of the guest, with the arguments as the guest receives them. */
export interface GuestOperations {
  get: [id: number, key: Wire, receiver?: Wire];
  getBuiltIn: [id: number, key: Wire, receiver?: Wire];
  set: [id: number, key: Wire, value: Wire, receiver: Wire];
  has: [id: number, key: Wire];
  define: [id: number, key: Wire, descriptor: Wire];
  delete: [id: number, key: Wire];
  call: [id: number, receiver: Wire, args: Wire];
  construct: [id: number, newTarget: Wire, args: Wire];
  getPrototype: [id: number];
  setPrototype: [id: number, prototype: Wire];
  preventExtensions: [id: number];
  snapshot: [id: number, keys?: Wire];
  repeat: [rounds: number, round: string, subjects: Wire];
  /** How many of the draws that the guest was sent it has yet to use. */
  drawsInHand: [];
  load: [path: string];
  global: [];
  /** The names that each of `extensibleBuiltIns` has, with spaces between. */
  members: [];
  added: [builtIn: number, key: string, receiver: Wire];
  timer: [id: number];
  settle: [id: number, fulfilled: boolean, value: Wire];
  twins: [changes: Wire];
  /** Each comes with a value of the engine's, and replies as if that had been returned or thrown. */
  returned: [];
  threw: [];
  /** Only exchanges changes, around promise callbacks that the host runs directly. */
  catchUp: [];
}

/** The requests that the host can also carry out without a message. */
export type DirectOperation = "get" | "call" | "construct";

/** For that, the guest's way in has these members: `Reflect`'s functions, and two that decode an operand. */
export type GuestTools = Record<DirectOperation | "value" | "list", unknown>;

/** What the guest can ask of the host about the suite's objects and spies. */
export interface SuiteOperations {
  read: [id: number];
  write: [id: number, snapshot: Wire];
  twins: [changes: Wire];
  settle: [id: number, fulfilled: boolean, value: Wire, handled: boolean];
  call: [id: number, receiver: Wire, args: Wire];
  construct: [id: number, newTarget: Wire, args: Wire];
  spiedRandom: [];
  spiedConsole: [method: string, args: Wire];
}

/** Everything else that the guest can ask of the host. */
export interface ServiceOperations {
  draws: [count: number];
  firstDraws: [];
  resolve: [from: string, specifier: string];
  compile: [path: string];
  bundle: [name: Bundle];
  print: [text: string];
  library: [name: string, args: Wire[]];
  exit: [stack: string];
  /** Comes with bytes. */
  results: [];
  lacking: [name: string];
  syntaxError: [path: string, message: string, stack: string];
  /** A top-level statement starts, or with -1 the file ends. */
  statement: [path: string, number: number];
  setTimer: [id: number, delay: number];
  clearTimer: [id: number];
}

export type HostOperations = SuiteOperations & ServiceOperations;

/** Guest code that is compiled only when it is used. Each is `graders/dist/guest-NAME.js`. */
export const BUNDLES = ["node", "buffer", "events"] as const;
export type Bundle = (typeof BUNDLES)[number];

/** An operation and its arguments, as a union that a `switch` narrows. */
export type Message<Operations extends Record<keyof Operations, unknown[]>> = {
  [Name in keyof Operations]: [Name, ...Operations[Name]];
}[keyof Operations];

/** Arguments as the sender gives them: as JSON text, unless a number or a boolean prints as that already. */
export type Encoded<Args> = { [At in keyof Args]: Args[At] extends number | boolean ? Args[At] : string };

/** Ends a `switch` that must name every operation. */
export function unknownOperation(message: never): never {
  throw new TypeError(`The sandbox has no operation "${message[0]}".`);
}

/** The first element of a reply. The second is the value. */
export enum Reply {
  Returned,
  Threw,
  /** The value names a shared class, and the member that was asked for is that class's built-in one. */
  BuiltIn,
  /** The engine itself gave up. The value is a message and a stack trace. */
  Exhausted,
}

/** A request to the guest is a list of two: these bits, and a message. */
export enum Flag {
  /** A new check has begun: forget the draws in hand, and print again. */
  NewCheck = 1,
  /** The suite has replaced `Math.random`, as `jest.spyOn` does, so the student's calls go to the host's. */
  HostRandom = 2,
  HostConsole = 4,
}
