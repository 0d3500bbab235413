import { format } from "pretty-format";
import type { Assertion, Scene } from "./witness";

/** Longer objects read better in Jest's own diff. */
const MAX_SHOWN = 160;
const MAX_TEXT = 5000;
const EQUALITIES = new Set(["toBe", "toEqual", "toStrictEqual"]);

export function showValue(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, MAX_TEXT));
  return format(value, { min: true, maxDepth: 4, maxWidth: 30, callToJSON: false, plugins: [ASYMMETRIC] });
}

/** Shows `expect.any(Number)` as Jest does. The student's objects never seem to have `asymmetricMatch`. */
const ASYMMETRIC = {
  test: (value: { asymmetricMatch?: unknown; toAsymmetricMatcher?: unknown } | undefined): boolean =>
    typeof value?.asymmetricMatch === "function" && typeof value.toAsymmetricMatcher === "function",
  serialize: (value: { toAsymmetricMatcher(): string }): string => value.toAsymmetricMatcher(),
};

/** Both sides of a failed assertion in words, or nothing where Jest's own message says it better. */
export function valuesOf(
  scene: Scene,
  assertion: Assertion,
  received: unknown,
): { expected: string; received: string } | undefined {
  const { matcher, modifiers, args } = assertion;
  if (/Called|Returned/.test(matcher)) return undefined;
  const not = modifiers.includes("not");
  const wanted = args.map(showValue).join(", ");
  const got = showValue(received);
  const isText = typeof received === "string" && typeof args[0] === "string";
  if (!isText && Math.max(wanted.length, got.length) > MAX_SHOWN) return undefined;
  if (!EQUALITIES.has(matcher)) {
    const words = matcher.replace(/[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`).replace(" naN", " NaN");
    const claim = matcher === "toBeCloseTo" ? `${words} ${showValue(args[0])}` : `${words} ${wanted}`.trim();
    return { expected: `${not ? "not " : ""}${claim}`, received: got };
  }
  if (not) return { expected: `anything but ${wanted}`, received: got };
  if (wanted === got) return undefined;
  // `toBe(Card.JOKER)` reads a constant between `expect` and its matcher.
  const last = scene.actions.at(-1);
  const isConstant = last?.kind === "read" && last.number > assertion.at && /^[A-Z][A-Z\d_]+$/.test(last.name);
  return {
    expected: isConstant && Object.is(last.result, args[0]) ? `${last.name} (${wanted})` : wanted,
    received: got,
  };
}

/** What `toThrow` was waiting for. */
export function expectedError({ modifiers, args: [wanted] }: Assertion): string {
  const name = typeof wanted === "function" ? wanted.name : undefined;
  const text = wanted instanceof Error ? wanted.message : wanted;
  const kind = name ?? `error${wanted === undefined ? "" : ` that says ${showValue(text)}`}`;
  if (modifiers.includes("not")) return `no ${kind}`;
  return `${/^[aeio]/i.test(kind) ? "an" : "a"} ${kind}`;
}
