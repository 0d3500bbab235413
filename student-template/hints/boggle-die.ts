// Works out which mistake lies behind a failed check. You need not read this file.
import { BoggleDie } from "../src/BoggleDie";
import { calling, type Mistake, recognise, sample } from "../tests/helpers";
import { MEMORY } from "../tests/helpers/memory";

const PLAIN = "CMIOUT";
const ROLLS = 3000;
const METHODS = ["roll", "getValue", "getValueMap", "equals", "hashCode", "toString"] as const;
const UPPER_CASE = "Faces are in upper case. toUpperCase() returns a new string: is it stored?";
const REFUSED = ["", "ABCDE", "ABCDEFG", "ABC1EF", "1"];
const NO_REFUSAL =
  "No string is ever refused. Bad letters must lead to throw new RangeError(...): printing is not enough.";
const NO_LETTERS = "No face has a letter, in getValue() or in getValueMap(). Print what the constructor stores.";
const NOT_A_DIE = "Start by asking whether the argument is a BoggleDie at all. instanceof does that.";

recognise((mistake) => {
  const criterion = mistake.test.split(" ")[0];
  const usesValue = mistake.method === "hashCode" || mistake.method === "equals";
  if (mistake.thrown) return thrownHint(mistake) ?? (usesValue ? rootCause(mistake) : undefined);
  if (criterion === "validation")
    return REFUSED.some((letters) => throws(() => new BoggleDie(letters))) ? undefined : NO_REFUSAL;
  const root = rootCause(mistake);
  if (root) return root;
  if (criterion === "roll") return rollFault();
  if (criterion === "value-map") return mapHint();
  if (criterion === "copy" && copyHasOtherFaces())
    return "The copy has faces that the original lacks. Take the faces over as they are, and do not rebuild them.";
  if (criterion === "faces" || criterion === "qu-faces") return facesHint(mistake);
  if (mistake.method === "equals") return equalsHint(mistake);
  if (mistake.method === "hashCode") return hashHint(mistake);
  return mistake.method === "toString" && criterion === "to-string" ? textHint(mistake) : undefined;
});

function thrownHint({ test, method, args, expected, thrown }: Mistake): string | undefined {
  const isCopy = method === "constructor" && typeof args[0] !== "string";
  if (isCopy && test.startsWith("qu-faces"))
    return "QU is one face but two characters, so a copy cannot be rebuilt from characters.";
  if (isCopy)
    return "The constructor threw when it was given a die. Tell a die from a string before you check any letters.";
  if (method === "constructor" && !expected && thrown instanceof RangeError) {
    return "Six legal letters were refused. All of a-z and A-Z are allowed, repeats too, and a Q counts as one.";
  }
  if (method === "equals" && !(args[0] instanceof BoggleDie)) return NOT_A_DIE;
  const die = new BoggleDie(PLAIN);
  if (method === "getValue" && !throws(() => die.roll()) && throws(() => new BoggleDie(PLAIN).getValue())) {
    if (!throws(() => die.getValue()))
      return "A new die must already show one of its faces. Choose one in the constructor.";
  }
  const hidden = METHODS.find((name) => Object.hasOwn(die, name) && typeof die[name] !== "function");
  if (hidden && String(thrown).includes("not a function")) {
    return `A field is named ${hidden}, and so there is no method ${hidden}(). Give the field another name.`;
  }
  return test.startsWith("value-map") || method === "getValueMap" ? mapHint() : undefined;
}

function throws(run: () => unknown): boolean {
  try {
    run();
    return false;
  } catch {
    return true;
  }
}

let plainRolls: unknown[] | undefined;

/** What a die with nothing special about it shows. */
function rolled(): unknown[] {
  if (!plainRolls && throws(() => (plainRolls = sample(calling(new BoggleDie(PLAIN), "roll", "getValue"), ROLLS)))) {
    plainRolls = [];
  }
  return plainRolls ?? [];
}

/** A mistake that spoils what every die shows, and so nearly every check. */
function rootCause({ received, thrown }: Mistake): string | undefined {
  const die = new BoggleDie("EEEEEE");
  let shown: unknown[] = [];
  if (throws(() => (shown = sample(calling(die, "roll", "getValue"), 30)))) return undefined;
  const always = (holds: (value: unknown) => boolean): boolean => shown.every(holds);
  if (always((value) => value === "QU")) {
    return 'Every letter became QU, so your test for a Q is always true. Neither c === "Q" || "q" nor c = "Q" asks whether c is a Q.';
  }
  if (always((value) => value === "e")) return UPPER_CASE;
  if (always((value) => typeof value === "number"))
    return "getValue() must return the text on the face, not its number.";
  const metNoFace = thrown ? String(thrown).includes("undefined") : [received].flat().includes(undefined);
  if (!metNoFace || !always((value) => value === undefined)) return undefined;
  return holdsLetters(die) ? rollFault() : NO_LETTERS;
}

/** A map that is not written yet says nothing against the constructor. */
function holdsLetters(die: BoggleDie): boolean {
  let faces: unknown[] = [];
  return throws(() => (faces = [...die.getValueMap().values()])) || !faces.length || faces.some(Boolean);
}

function isFace(face: unknown): boolean {
  return PLAIN.split("").includes(face as string);
}

function copyHasOtherFaces(): boolean {
  let shown: unknown[] = [];
  throws(() => (shown = sample(calling(new BoggleDie(new BoggleDie(PLAIN)), "roll", "getValue"), 100)));
  return rolled().every(isFace) && shown.some((face) => typeof face === "string" && !isFace(face));
}

function rollFault(): string | undefined {
  const shown = rolled();
  const shares = [...PLAIN].map((face) => shown.filter((other) => other === face).length / ROLLS);
  const strays = shown.filter((face) => !isFace(face));
  if (strays.length > 0) {
    const isPastEnd = strays.length < ROLLS / 3 && strays.every((face) => face === undefined || face === "");
    if (isPastEnd)
      return "A roll picked a face that is not there. Array positions run from 0 to 5, face numbers from 1 to 6.";
    return "After a roll, getValue() gave none of the die's faces. roll() must store a whole number or a face, and getValue() must use it.";
  }
  const near = (target: number): number => shares.filter((share) => Math.abs(share - target) < 0.033).length;
  if (shares.includes(1))
    return "The die always shows the same face. Does roll() store what it picks, and getValue() use it?";
  if (shares.includes(0)) return "A face never comes up. Can your random number reach all six?";
  if (near(0.1) === 2 && near(0.2) === 4) {
    return "Two faces come up half as often as the rest. Math.round does that, and so can %. Use Math.floor.";
  }
  if (shares.some((share) => Math.abs(share - 1 / 6) > 0.04)) return "";
  const repeats = shown.filter((face, at) => face === shown[at - 1]).length / ROLLS;
  return Math.abs(repeats - 1 / 6) > 0.04 ? MEMORY : undefined;
}

function mapHint(): string | undefined {
  const map = new BoggleDie(PLAIN).getValueMap();
  if (typeof map?.get !== "function") return "Return a Map: make one with new Map(), and fill it with set().";
  if (map.size === 0 && Object.hasOwn(map, 1))
    return "map[key] = value adds nothing to a Map. Use map.set(key, value).";
  const keys: unknown[] = Array.from(map, ([key]) => key);
  if (keys.length === 0) return "The map is empty. Fill it with set() before you return it.";
  if (keys.some((key) => typeof key !== "number"))
    return "The keys must be numbers, not text. set() takes the face number first.";
  if (keys.join() === "0,1,2,3,4,5") return "Face numbers start at 1, but array positions at 0.";
  if (keys.toSorted().join() !== "1,2,3,4,5,6") return "The map needs one key for each face number, from 1 to 6.";
  if (keys.join() !== "1,2,3,4,5,6")
    return "A Map keeps its keys in the order they were added. Add them from 1 up to 6.";
  return Array.from(map, ([, face]) => face).includes(undefined as never)
    ? "A key has no face. Face numbers start at 1, but array positions at 0."
    : undefined;
}

function facesHint({ made, received }: Mistake): string | undefined {
  if (made[0] instanceof BoggleDie) return undefined;
  const faces: unknown[] = Array.isArray(received) ? received : [received];
  const isQ = (face: unknown): boolean => face === "Q" || face === "q";
  if (faces.includes("Qu") || faces.includes("qu")) return "The face is QU, with both letters in upper case.";
  if (faces.some(isQ) && (faces.includes("QU") || (!Array.isArray(received) && showsBoth())))
    return "One Q became QU and another did not. Is every Q replaced, in either case?";
  if (faces.some(isQ)) return "A Q, in either case, must become the face QU, wherever the die is read.";
  if (faces.some((face) => typeof face === "string" && /^[a-z]$/.test(face))) {
    return UPPER_CASE;
  }
  return undefined;
}

/** Whether a die of six Qs shows QU on some faces only. */
function showsBoth(): boolean {
  const shown = sample(calling(new BoggleDie("QQQQQQ"), "roll", "getValue"), 200);
  return shown.includes("Q") && shown.includes("QU");
}

function equalsHint({ on, args: [other], made, received }: Mistake): string | undefined {
  if (typeof received !== "boolean") return "equals() must return true or false.";
  if (!(other instanceof BoggleDie)) return NOT_A_DIE;
  if (on === other) return received ? undefined : "A die must equal itself.";
  const twinsMatch = (): boolean => new BoggleDie("AAAAAA").equals(new BoggleDie("AAAAAA"));
  if (!received && (on as BoggleDie).equals(on) && !Array.from({ length: 100 }).some(twinsMatch)) {
    return "A die equals only itself. On dice, arrays and maps, === asks whether they are one object. Compare what they hold.";
  }
  if (!received) {
    return "Equal dice came out different. Only the text showing and the faces count: not their order, their numbers or the case that they were given in.";
  }
  return made.length > 0 && (on as BoggleDie).getValue() !== other.getValue()
    ? "Dice that show different values came out equal. Compare what is showing too."
    : "Dice with different letters came out equal. Compare the letters and how often each occurs.";
}

function hashHint({ on }: Mistake): string | undefined {
  return Number.isInteger((on as BoggleDie).hashCode())
    ? undefined
    : "The hash must be a whole number of type number. Dividing gives fractions, and arithmetic on text gives NaN.";
}

function textHint({ on, expected, received }: Mistake): string | undefined {
  const text = typeof expected === "string" ? received : (on as BoggleDie).toString();
  if (text === "[object Object]") return "The class has no toString() of its own. Check its spelling.";
  if (typeof text !== "string") return "toString() must return the text. Printing it is not enough.";
  if (/,\s*$/.test(text)) return "There is a comma after the last face. join() puts its separator only between items.";
  const [listed, faces] = [text, String(expected)].map((each): string[] => each.match(/[A-Za-z]/g) ?? []);
  if (listed.join() === faces.join())
    return "The faces are right. Put a comma and a space between them, and nothing else.";
  if (listed.sort().join() === faces.sort().join())
    return "List the faces in the order that getValueMap() numbers them.";
  return listed.length === 6 ? undefined : "List the six faces, each once, and nothing else.";
}
