import type { PublicExport } from "../compile/public-exports";
import type { Ask } from "./realm";

export type Callable = (...args: unknown[]) => unknown;
type Convert = (value: unknown) => unknown;
export type Inner = (self: unknown, args: ArrayLike<unknown>, constructing: boolean) => unknown;

/** All that the solution's realm has of the tests' realm, taken before any test could change it. */
export interface Gate {
  ask: Ask;
  /** A function of the tests' realm. It throws only what `Wall.thrown` makes of an error. */
  guarded(inner: Inner): Callable;
  /** The same for a method with no parameters, in fewer steps, since a test may call it a million times. */
  guardedMethod(
    name: string,
    inward: Convert,
    outward: Convert,
    indexOf: (owner: object) => number,
    note: (index: number) => void,
  ): Callable;
  /** Calls a function of the tests', whose stack traces show nothing of the solution. */
  call(target: unknown, self: unknown, args: unknown[]): unknown;
  isProxy(value: object): boolean;
  /** The tests may put an object of their own in the place of `Math`, and `replacedRandom` then calls its `random`. */
  global: { Math: unknown };
  replacedRandom(): unknown;
  math: Math;
  random: Math["random"];
  builtIns: Record<string, new (...args: unknown[]) => object>;
}

/** All that the tests' runner has of the solution's realm. Tests never see it. */
export interface Wall {
  /** Loads the solution, and gives stand-ins for what its files export, by each file's name. */
  open(files: Record<string, string>, exports: PublicExport[]): Record<string, Record<string, unknown>>;
  thrown(error: unknown): unknown;
  restartDraws(): void;
  flushTape(): void;
}
