import { PlayingCard } from "../src/PlayingCard";
import { attempt, expectValue, fail, orElse, show } from "./support";

export const SUITS = ["CLUBS", "SPADES", "HEARTS", "DIAMONDS"] as const;
export const CONSTANTS = ["JOKER", ...SUITS] as const;
export type Suit = (typeof SUITS)[number];
type Constant = (typeof CONSTANTS)[number];

/** An argument is a number, or the name of a constant, since the student picks their values. */
export type Argument = number | Constant;

export function constant(name: Constant): number {
  const value = attempt(`PlayingCard.${name}`, () => PlayingCard[name]);
  if (value !== undefined) return value;
  const hint = "A constant is missing. Check that each one is static and spelt as in the handout.";
  return fail({ call: `PlayingCard.${name}`, expected: "an integer", received: "undefined", hint });
}

export function integerConstant(name: Constant): number {
  const value = constant(name);
  if (Number.isInteger(value)) return value;
  const hint = "Give each of the five constants an integer of its own.";
  return fail({ call: `PlayingCard.${name}`, expected: "an integer", received: show(value), hint });
}

export function cardText(value: Argument, suit: Argument): string {
  return `new PlayingCard(${value}, ${suit})`;
}

export function newCard(value: Argument, suit: Argument): PlayingCard {
  const [first, second] = [value, suit].map((argument) =>
    typeof argument === "string" ? constant(argument) : argument,
  );
  return attempt(
    cardText(value, suit),
    () => new PlayingCard(first, second),
    () => "The constructor must not throw. Arguments that are out of range make a Joker.",
  );
}

/** Those of `numbers` that the student did not pick for a suit. */
export function notSuits(numbers: number[]): number[] {
  const suits = SUITS.map(constant);
  return [...new Set(numbers)].filter((number) => !suits.includes(number));
}

/** A whole number that is no suit. Of five numbers, four suits leave at least one. */
export function noSuit(): number {
  return notSuits([99, 98, 97, 96, 95])[0];
}

export function expectCardValue(value: number, suit: Suit): void {
  const card = newCard(value, suit);
  expectValue(`${cardText(value, suit)}.getValue()`, () => card.getValue(), value, {
    hint: () => getterHint(card),
  });
}

export function expectCardSuit(value: number, suit: Suit): void {
  const card = newCard(value, suit);
  expectValue(`${cardText(value, suit)}.getSuit()`, () => card.getSuit(), constant(suit), {
    hint: () => getterHint(card),
    show: showConstant,
  });
}

export function expectName(value: number, suit: Suit, name: string, card = newCard(value, suit)): void {
  expectValue(`${cardText(value, suit)}.toString()`, () => card.toString(), name, {
    hint: (received) => refusedHint(card) ?? nameHint(received, name),
  });
}

/** Both getters of each card must return JOKER. Making every card a Joker does not pass. */
export function expectJokers(cards: [Argument, Argument][]): void {
  for (const [value, suit] of cards) {
    const card = newCard(value, suit);
    const hint = (): string | undefined => keptHint(card, value, suit);
    const call = cardText(value, suit);
    expectValue(`${call}.getValue()`, () => card.getValue(), constant("JOKER"), { hint, show: showValue });
    expectValue(`${call}.getSuit()`, () => card.getSuit(), constant("JOKER"), { hint, show: showConstant });
  }
  if (SUITS.every((suit) => isJoker(newCard(7, suit)))) expectCardValue(7, "HEARTS");
}

/** Each card must print as "Joker". Printing every card that way does not pass. */
export function expectJokerNames(cards: [Argument, Argument][]): void {
  for (const [value, suit] of cards) {
    const card = newCard(value, suit);
    expectValue(`${cardText(value, suit)}.toString()`, () => card.toString(), "Joker", {
      hint: (received) =>
        textHint(received, "Joker") ??
        (isJoker(card) ? "The card is a Joker, so toString() needs a case for it." : keptHint(card, value, suit)),
    });
  }
  const printsAsJoker = (suit: Suit): boolean => orElse(() => newCard(7, suit).toString() === "Joker", false);
  if (SUITS.every(printsAsJoker)) expectName(7, "HEARTS", "7 of Hearts");
}

function showConstant(value: unknown): string {
  const name = CONSTANTS.find((candidate) => PlayingCard[candidate] === value);
  return name && value !== undefined ? `${name} (${show(value)})` : show(value);
}

function showValue(value: unknown): string {
  return value === PlayingCard.JOKER ? showConstant(value) : show(value);
}

/** How many of the two getters return JOKER. */
function jokerHalves(card: PlayingCard): number {
  const halves = [() => card.getValue(), () => card.getSuit()];
  return halves.filter((half) => orElse(() => half() === constant("JOKER"), false)).length;
}

function isJoker(card: PlayingCard): boolean {
  return jokerHalves(card) === 2;
}

function refusedHint(card: PlayingCard): string | undefined {
  return isJoker(card)
    ? "A valid card became a Joker. Does your range check let in both ends of each range?"
    : undefined;
}

function getterHint(card: PlayingCard): string {
  return refusedHint(card) ?? "A getter must return just what the constructor was given. Does each use its own field?";
}

function keptHint(card: PlayingCard, value: Argument, suit: Argument): string | undefined {
  if (isMarkedWithoutJoker())
    return "An out-of-range card holds something other than your JOKER. Use the constant itself.";
  const isKept = (...args: [Argument, Argument]): boolean => orElse(() => jokerHalves(newCard(...args)) === 0, false);
  const keepsValues = isKept(20, "CLUBS");
  const keepsSuits = isKept(7, noSuit());
  if (keepsValues && keepsSuits && !isKept(20, noSuit())) {
    return "A card becomes a Joker only when both halves are out of range. One is enough: check your && and ||.";
  }
  if (keepsValues && keepsSuits)
    return "Nothing out of range becomes a Joker yet. Check both arguments in the constructor.";
  if (jokerHalves(card) === 1) return "When one half is out of range, what happens to the other?";
  if (keepsValues) return "The value needs a range check too, with an upper and a lower end.";
  if (keepsSuits) return "The suit needs a check too. Only your four suit constants are valid.";
  if ([value, suit].some((argument) => typeof argument === "number" && !Number.isInteger(argument))) {
    return "Only whole numbers are in range, and < and > do not test that. See Number.isInteger.";
  }
  if (suit === "JOKER" || suit === PlayingCard.JOKER) return "JOKER is one of your constants, but it is not a suit.";
  if (typeof suit === "number")
    return "Only your four suit constants are valid. Does your check let in any other number?";
  return "Values run from Ace to King. Does your range check stop exactly at both ends?";
}

/** Whether values that are too low and too high end up as one and the same number, which is not JOKER. */
function isMarkedWithoutJoker(): boolean {
  return orElse(() => {
    const [low, high] = [-20, 20].map((value) => newCard(value, "CLUBS").getValue());
    return low === high && low !== constant("JOKER");
  }, false);
}

/** Mistakes that any card's text can have, a Joker's too. */
function textHint(received: unknown, expected: string): string | undefined {
  const squeeze = (text: string): string => text.toLowerCase().replace(/\s/g, "");
  if (typeof received !== "string") return "toString() must return the text, in every case. Printing it is not enough.";
  if (received === "[object Object]") return "The class has no toString() of its own. Check its spelling.";
  if (squeeze(received) === squeeze(expected)) return "The text must be exact. Check capital letters and spaces.";
  return undefined;
}

function nameHint(received: unknown, expected: string): string | undefined {
  return textHint(received, expected) ?? wordsHint(String(received), expected);
}

function wordsHint(received: string, expected: string): string | undefined {
  const [[value, suit], [rightValue, rightSuit]] = [received, expected].map((name) => name.split(" of "));
  if (received === "Joker") return "A real card printed as a Joker. Check how toString() tells the two apart.";
  if (/[♠-♧]/.test(received)) return "Spell out the suit. Symbols do not print the same everywhere.";
  if (/^\d/.test(rightValue) && /^(Two|Three|Four|Five|Six|Seven|Eight|Nine|Ten)$/i.test(value)) {
    return "Only Ace, Jack, Queen and King are spelled out. The other values are written in digits.";
  }
  if (suit === rightSuit && value !== rightValue) {
    return "The value's name is wrong. Check each spelling, array positions, and that no case of a switch falls through.";
  }
  if (value === rightValue && suit !== rightSuit) {
    return "The suit's name is wrong. Check each spelling, array positions, and that no case of a switch falls through.";
  }
  return undefined;
}
