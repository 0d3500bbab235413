// Recognises common mistakes, so that a failed check can give a hint. You never need to read or change this file.
// Each hint says only what was seen. Causes that explain many failures come first, and are reported once.
import { PlayingCard } from "../src/PlayingCard";
import { type Mistake, recognise } from "../tests/helpers";

type Hint = string | undefined;

const MIXED_UP =
  "The value and the suit are mixed up. Check the order of the parameters, and what each getter returns.";
const REAL_AS_JOKER = "A real card printed as a Joker. Check how toString() tells the two apart.";
const EXACT = "The text must be exact. Check its spelling, capital letters, spaces and punctuation.";

let chosen: number[] | undefined;
const suits = (): number[] => {
  chosen ??= [PlayingCard.CLUBS, PlayingCard.SPADES, PlayingCard.HEARTS, PlayingCard.DIAMONDS];
  return chosen;
};
const noSuit = (): number => [99, 98, 97, 96, 95].filter((number) => !suits().includes(number))[0];
const isValue = (value: number): boolean => Number.isInteger(value) && value >= 1 && value <= 13;
const isValid = (value: number, suit: number): boolean => isValue(value) && suits().includes(suit);
const halves = (card: PlayingCard): number[] => [card.getValue(), card.getSuit()];
const same = (one: unknown[], other: unknown[]): boolean => one.every((item, at) => Object.is(item, other[at]));

/** How many of the two getters return JOKER. */
function jokerHalves(value: number, suit: number): number {
  return halves(new PlayingCard(value, suit)).filter((half) => half === PlayingCard.JOKER).length;
}

recognise((mistake) => {
  const [value, suit] = mistake.made as number[];
  const known = constantsHint(mistake);
  if (known) return known;
  if (mistake.test.startsWith("constants")) return undefined;
  if ("PlayingCard" in PlayingCard.prototype)
    return "In TypeScript a constructor is named constructor, and not after its class.";
  if (readsConstantFromThis(value, suit))
    return "Your code reads a constant through this, which gives undefined. Write PlayingCard.CLUBS, not this.CLUBS.";
  if (mistake.thrown) return throwHint(mistake, value, suit);
  if (same(halves(new PlayingCard(PlayingCard.HEARTS, 9)), [9, PlayingCard.HEARTS]) && !suits().includes(9))
    return MIXED_UP;
  if (suits().every((each) => jokerHalves(7, each) === 2))
    return "Every card becomes a Joker, even a valid one. Try each part of your check by hand with the 7 of Hearts.";
  if (typeof mistake.expected === "string") return changeHint(mistake, value, suit) ?? textHint(mistake, value, suit);
  if (Array.isArray(mistake.received)) return REAL_AS_JOKER;
  return changeHint(mistake, value, suit) ?? cardHint(value, suit);
});

function constantsHint({ test, made }: Mistake): Hint {
  const constants = [PlayingCard.JOKER, ...suits()];
  const [, suit] = made;
  const involves = (unsound: unknown[]): boolean =>
    unsound.length > 0 && (test.startsWith("constants") || made.length === 0 || unsound.includes(suit));
  const missing = constants.filter((constant) => constant === undefined);
  if (involves(missing) || (PlayingCard.JOKER === undefined && test.startsWith("joker")))
    return "A constant is missing. Check that each one is static, has a value and is spelt as in the handout.";
  const unsound = constants.filter((constant, at) => Number.isNaN(constant) || constants.indexOf(constant) !== at);
  return involves(unsound) ? "Give each of the five constants an integer of its own." : undefined;
}

function readsConstantFromThis(value: number, suit: number): boolean {
  const { prototype } = PlayingCard;
  const names = Object.keys(PlayingCard).filter((name) => /^[A-Z]/.test(name) && !(name in prototype));
  let isRead = false;
  const get = (): undefined => {
    isRead = true;
  };
  try {
    for (const name of names) Object.defineProperty(prototype, name, { get, set() {}, configurable: true });
    const card = new PlayingCard(value ?? 7, suit ?? PlayingCard.HEARTS);
    halves(card);
    card.toString();
  } catch {
    // What was read before the error still counts.
  } finally {
    for (const name of names) Reflect.deleteProperty(prototype, name);
  }
  return isRead;
}

function throwHint({ method, thrown }: Mistake, value: number, suit: number): Hint {
  const isSlip = thrown instanceof TypeError || thrown instanceof ReferenceError;
  if (method !== "constructor" || isSlip || isValid(value, suit)) return undefined;
  return "The constructor must not throw. Arguments that are out of range make a Joker.";
}

/** Cards that change when they are looked at, or when another is made. */
function changeHint({ method }: Mistake, value: number, suit: number): Hint {
  const card = new PlayingCard(8, PlayingCard.SPADES);
  const before = halves(card);
  if (!same(before, halves(card))) return "A getter changes the card. It should only return its field.";
  const alone = halves(new PlayingCard(value, suit));
  const earlier = new PlayingCard(value, suit);
  new PlayingCard(value === 9 ? 5 : 9, suit === PlayingCard.HEARTS ? PlayingCard.CLUBS : PlayingCard.HEARTS);
  if (method !== "toString") {
    const isShared = isValid(value, suit) && same(alone, [value, suit]) && !same(alone, halves(earlier));
    return isShared
      ? "Making one card changed another. Is a field static, or a variable outside the class?"
      : undefined;
  }
  const printed = new PlayingCard(8, PlayingCard.SPADES);
  printed.toString();
  if (same(before, halves(printed))) return undefined;
  return "toString() changes the card. Look for = where you meant ===, or a field used as a working variable.";
}

/** Why the getters of this card are wrong, if they are. */
function cardHint(value: number, suit: number): Hint {
  const got = halves(new PlayingCard(value, suit));
  if (got.includes(undefined as never))
    return "A getter gives undefined. Is its field set in every case, under the same name, and does the getter return it?";
  if (!got.every((half) => typeof half === "number" || suits().includes(half)))
    return "getValue() and getSuit() must return the numbers. Only toString() turns them into words.";
  if (!isValid(value, suit)) return keptHint(value, suit);
  if (jokerHalves(value, suit) > 0 && value !== PlayingCard.JOKER) {
    if (
      [5, 8].every((other) => jokerHalves(other, suit) > 0) &&
      suits().some((other) => jokerHalves(value, other) === 0)
    )
      return "A valid card became a Joker. Does your check let in all four suits?";
    const isEnd = (value === 1 || value === 13) && jokerHalves(7, suit) === 0;
    return isEnd ? "A valid card became a Joker. Does your range check let in both ends of the range?" : undefined;
  }
  const [seenValue, seenSuit] = halves(new PlayingCard(9, PlayingCard.HEARTS));
  if ((seenValue === PlayingCard.HEARTS || seenSuit === 9) && !suits().includes(9)) return MIXED_UP;
  if (same(got, [value, suit])) return undefined;
  return "A card does not give back what it was made with. Follow both arguments from the constructor to the getters.";
}

/** Why a card that is out of range is no Joker. */
function keptHint(value: number, suit: number): Hint {
  const { JOKER, CLUBS } = PlayingCard;
  const [low, high] = [-20, 20].map((outside) => new PlayingCard(outside, CLUBS).getValue());
  if (low === high && low !== JOKER)
    return "An out-of-range card holds something other than your JOKER. Use the constant itself.";
  const keepsValues = jokerHalves(20, CLUBS) === 0;
  const keepsSuits = jokerHalves(7, noSuit()) === 0;
  if (keepsValues && keepsSuits && jokerHalves(20, noSuit()) > 0)
    return "A card becomes a Joker only when both halves are out of range. One is enough: check your && and ||.";
  if (keepsValues && keepsSuits)
    return "Nothing out of range ends up as a Joker. Check both arguments, and that no later line overwrites the result.";
  if (jokerHalves(isValue(value) ? 7 : 20, isValue(value) ? noSuit() : CLUBS) === 1)
    return "When one half is out of range, what happens to the other?";
  if (!isValue(value) && keepsValues && (value > 13 || low !== JOKER))
    return "A value far above King is kept. Compare it with both ends, each in a comparison of its own.";
  if (isValue(value) && keepsSuits)
    return "No suit is ever refused. Compare it with each of your four constants, each in a comparison of its own.";
  if (!Number.isInteger(isValue(value) ? suit : value))
    return "Only whole numbers are in range, and < and > do not test that. See Number.isInteger.";
  if (!isValue(value)) return "Values run from Ace to King. Does your range check stop exactly at both ends?";
  if (suit === JOKER) return "JOKER is one of your constants, but it is not a suit.";
  return "Only your four suit constants are valid. Does your check let in any other number?";
}

function textHint({ expected, received }: Mistake, value: number, suit: number): Hint {
  const squeeze = (text: unknown): string => `${text}`.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  if (typeof received !== "string") return "toString() must return the text, in every case. Printing it is not enough.";
  if (received === "[object Object]") return "The class has no toString() of its own. Check its spelling.";
  if (received.includes("${")) return "A value is filled into text only between backticks, not between quotes.";
  if (squeeze(received) === squeeze(expected)) return EXACT;
  const card = new PlayingCard(value, suit);
  if (card.toString() === expected) {
    return card.toString() === expected
      ? "Two cards share their name. Is a field static, or a variable outside the class?"
      : "The name changed between two calls. Build it in a local variable, not in a field.";
  }
  const isRight = same(halves(card), isValid(value, suit) ? [value, suit] : [PlayingCard.JOKER, PlayingCard.JOKER]);
  const ofCard = isRight ? undefined : cardHint(value, suit);
  if (ofCard) return ofCard;
  if (expected === "Joker" && !isRight) return undefined;
  if (expected === "Joker")
    return /^$|of|undefined/.test(received) ? "The card is a Joker, but toString() does not treat it as one." : EXACT;
  return received === "Joker" ? REAL_AS_JOKER : wordsHint(received, `${expected}`, value, suit);
}

function wordsHint(received: string, expected: string, value: number, suit: number): Hint {
  const [[valueName, suitName], [rightValue, rightSuit]] = [received, expected].map((name) => name.split(" of "));
  if (/[♠-♧]/.test(received)) return "Spell out the suit. Symbols do not print the same everywhere.";
  if (/=>|\(\) ?\{/.test(received))
    return "A method's own code is in the text. Call the method, with () after its name.";
  if (/^\d/.test(rightValue) && /^(Two|Three|Four|Five|Six|Seven|Eight|Nine|Ten)$/i.test(valueName))
    return "Only Ace, Jack, Queen and King are spelled out. The other values are written in digits.";
  if (valueName === rightSuit) return "The value comes first, and then the suit.";
  if (suitName === `${suit}`) return "The suit is printed as its number. Turn it into its name.";
  if (valueName === `${value}` && valueName !== rightValue) return "Ace, Jack, Queen and King are spelled out.";
  if (suitName !== rightSuit && valueName === rightValue) return partHint("suit", suitName, SUIT_NAMES);
  if (suitName === rightSuit && valueName !== rightValue) return partHint("value", valueName, VALUE_NAMES);
  return undefined;
}

const SUIT_NAMES = /^(Clubs|Spades|Hearts|Diamonds)$/;
const VALUE_NAMES = /^(Ace|Jack|Queen|King|\d+)$/;

function partHint(part: string, name: string | undefined, names: RegExp): Hint {
  if (name && name !== "undefined" && !names.test(name)) return EXACT;
  return `The ${part}'s name is another's, or missing. Check how you pick it: array positions, each comparison, each break.`;
}
