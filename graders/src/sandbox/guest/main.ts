// The guest's entry point. It runs inside the sandbox, before any student code.
import {
  apply,
  type Callable,
  construct,
  defineProperty,
  deleteProperty,
  detach,
  get,
  getPrototypeOf,
  has,
  isObject,
  parse,
  preventExtensions,
  quote,
  set,
  setPrototypeOf,
} from "../wire/captured";
import { Flag, Reply, type Wire } from "../wire/messages";
import { decodeDescriptor, takeSnapshot } from "../wire/snapshot";
import { getBuiltIn } from "./built-in-members";
import { createConsole, print, setConsoleMode } from "./console";
import { installGlobals, nodeFeatures } from "./globals";
import { codec, expectChanges, sendChanges } from "./mirrors";
import { load } from "./modules";
import { setRandomMode } from "./random";
import { repeat } from "./repeat";
import "./repairs";
import "./sort";

const engineError = get(globalThis, "InternalError").prototype;
const slice = detach<string>(String.prototype.slice);
const nativeGlobal = globalThis;
let flags = 0;

installGlobals(createConsole(), print);

/** Carries out one request from the host, and returns the reply. */
export function receive(message: string): string {
  const request: Wire[] = parse(message);
  if (request[0] !== flags) {
    const given = request[0] as number;
    setRandomMode((given & Flag.NewCheck) !== 0, (given & Flag.HostRandom) !== 0);
    setConsoleMode((given & Flag.NewCheck) !== 0, (given & Flag.HostConsole) !== 0);
    flags = given & ~Flag.NewCheck;
  }
  expectChanges();
  let reply: string;
  try {
    reply = carryOut(request);
  } catch (error) {
    if (isObject(error) && getPrototypeOf(error) === engineError) {
      const { message, stack } = error as Error;
      return `[${Reply.Exhausted},[${quote(`${message}`)},${quote(slice(`${stack}`, 0, 2000))}]]`;
    }
    reply = `[${Reply.Threw},${codec.encode(error)}]`;
  }
  sendChanges();
  return reply;
}

const returned = (value: unknown): string => `[${Reply.Returned},${codec.encode(value)}]`;

function carryOut(request: Wire[]): string {
  const target = codec.find(request[2]) as Callable;
  switch (request[1]) {
    case "get":
    case "getBuiltIn": {
      const key = codec.decode(request[3]) as string;
      const receiver = request.length > 4 ? codec.decode(request[4]) : target;
      return request[1] === "get" ? returned(get(target, key, receiver)) : getBuiltIn(target, key, receiver);
    }
    case "call":
      return returned(apply(target, codec.decode(request[3]), codec.decodeAll(request[4])));
    case "construct":
      return returned(construct(target, codec.decodeAll(request[4]), codec.decode(request[3]) as Callable));
    case "getPrototype":
      return `[${Reply.Returned},${codec.encodePrototype(getPrototypeOf(target))}]`;
    case "snapshot":
      return `[${Reply.Returned},${takeSnapshot(codec, target, request.length > 3 ? (codec.decodeAll(request[3]) as string[]) : undefined)}]`;
    case "has":
      return returned(has(target, codec.decode(request[3]) as string));
    case "set":
      return returned(
        set(target, codec.decode(request[3]) as string, codec.decode(request[4]), codec.decode(request[5])),
      );
    case "define":
      return returned(defineProperty(target, codec.decode(request[3]) as string, decodeDescriptor(codec, request[4])));
    case "delete":
      return returned(deleteProperty(target, codec.decode(request[3]) as string));
    case "setPrototype":
      return returned(setPrototypeOf(target, codec.decode(request[3]) as object));
    case "preventExtensions":
      return returned(preventExtensions(target));
    case "repeat":
      return `[${Reply.Returned},${codec.encodeAll(repeat(request[2] as number, request[3] as Wire[][], request[4] as Wire[]))}]`;
    case "load":
      return returned(load(request[2] as string));
    case "global":
      return returned(nativeGlobal);
    case "timer":
      return returned(nodeFeatures().fireTimer(request[2] as number));
    case "settle":
      return returned(codec.settle(request[2], request[3], request[4]));
    case "twins":
      codec.decodeAll(request[2]);
      return returned(undefined);
    default:
      // `catchUp` only exchanges changes, around promise callbacks that the host runs directly.
      return returned(undefined);
  }
}
