// The guest's entry point. It runs inside the sandbox, before any student code.
import {
  apply,
  type Callable,
  construct,
  defineProperty,
  deleteProperty,
  detach,
  extensibleBuiltIns,
  get,
  getPrototypeOf,
  has,
  isObject,
  parse,
  preventExtensions,
  quote,
  set,
  setPrototypeOf,
  sturdyMap,
} from "../wire/captured";
import {
  Flag,
  type GuestOperations,
  type GuestTools,
  type Message,
  Reply,
  unknownOperation,
  type Wire,
} from "../wire/messages";
import { decodeDescriptor, takeSnapshot } from "../wire/snapshot";
import { getBuiltIn, members } from "./built-in-members";
import { bundle, lendToBundles } from "./bundles";
import { createConsole, print, setConsoleMode } from "./console";
import { installGlobals } from "./globals";
import { ask } from "./link";
import { codec, expectChanges, sendChanges } from "./mirrors";
import { load } from "./modules";
import { drawsInHand, seededDraw, setRandomMode } from "./random";
import { repeat } from "./repeat";
import "./repairs";
import "./sort";

type Request = Message<GuestOperations>;
type Sent = [flags: number, request: Request];

const engineError = get(globalThis, "InternalError").prototype;
const slice = detach<string>(String.prototype.slice);
const nativeGlobal = globalThis;
let flags = 0;

/** A loop sends the same few requests again and again, and parsing one is a third of its cost. */
let recent = sturdyMap<string, Sent>();
let kept = 0;
const MOST_KEPT = 256;
const LONGEST_KEPT = 60;

lendToBundles({ ask, bundle, print, seededDraw });
installGlobals(createConsole());

/** Carries out one request from the host, and returns the reply. */
export function receive(text: string, attached: unknown): string {
  const request = recent.get(text) ?? read(text);
  if (request[0] !== flags) {
    const given = request[0];
    setRandomMode((given & Flag.NewCheck) !== 0, (given & Flag.HostRandom) !== 0);
    setConsoleMode((given & Flag.NewCheck) !== 0, (given & Flag.HostConsole) !== 0);
    flags = given & ~Flag.NewCheck;
  }
  expectChanges();
  let reply: string;
  try {
    reply = carryOut(request[1], attached);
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

Object.assign(receive, {
  get,
  call: apply,
  construct,
  value: (text: string) => codec.decode(parse(text)),
  list: (text: string) => codec.decodeAll(parse(text)),
} satisfies GuestTools);

function read(text: string): Sent {
  const request: Sent = parse(text);
  if (text.length > LONGEST_KEPT) return request;
  if (kept++ % MOST_KEPT === 0) recent = sturdyMap();
  recent.set(text, request);
  return request;
}

const returned = (value: unknown): string => `[${Reply.Returned},${codec.encode(value)}]`;

function carryOut(request: Request, attached: unknown): string {
  const target = codec.find(request[1] as number) as Callable;
  switch (request[0]) {
    // The engine tries the cases in turn, so the commonest come first.
    case "returned":
      return returned(attached);
    case "repeat":
      return `[${Reply.Returned},${codec.encodeAll(repeat(request[1], request[2], request[3]))}]`;
    case "get":
    case "getBuiltIn": {
      const key = codec.decode(request[2]) as string;
      const receiver = request.length > 3 ? codec.decode(request[3] as Wire) : target;
      return request[0] === "get" ? returned(get(target, key, receiver)) : getBuiltIn(target, key, receiver);
    }
    case "call":
      return returned(apply(target, codec.decode(request[2]), codec.decodeAll(request[3])));
    case "construct":
      return returned(construct(target, codec.decodeAll(request[3]), codec.decode(request[2]) as Callable));
    case "getPrototype":
      return `[${Reply.Returned},${codec.encodePrototype(getPrototypeOf(target))}]`;
    case "snapshot":
      return `[${Reply.Returned},${takeSnapshot(codec, target, request.length > 2 ? (codec.decodeAll(request[2] as Wire) as string[]) : undefined)}]`;
    case "has":
      return returned(has(target, codec.decode(request[2]) as string));
    case "set":
      return returned(
        set(target, codec.decode(request[2]) as string, codec.decode(request[3]), codec.decode(request[4])),
      );
    case "define":
      return returned(defineProperty(target, codec.decode(request[2]) as string, decodeDescriptor(codec, request[3])));
    case "delete":
      return returned(deleteProperty(target, codec.decode(request[2]) as string));
    case "setPrototype":
      return returned(setPrototypeOf(target, codec.decode(request[2]) as object));
    case "preventExtensions":
      return returned(preventExtensions(target));
    case "drawsInHand":
      return returned(drawsInHand());
    case "load":
      return returned(load(request[1]));
    case "global":
      return returned(nativeGlobal);
    case "members":
      return `[${Reply.Returned},${members()}]`;
    case "added":
      return returned(get(extensibleBuiltIns[request[1]], request[2], codec.decode(request[3])));
    case "timer":
      return returned(bundle("node").fireTimer(request[1]));
    case "settle":
      return returned(codec.settle(request[1], request[2], request[3]));
    case "twins":
      codec.decodeAll(request[1]);
      return returned(undefined);
    case "threw":
      throw attached;
    case "catchUp":
      return returned(undefined);
    default:
      return unknownOperation(request);
  }
}
