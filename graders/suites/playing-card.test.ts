import fc from "fast-check";
import {
  type Argument,
  cardText,
  constant,
  expectCardSuit,
  expectCardValue,
  expectJokerNames,
  expectJokers,
  expectName,
  integerConstant,
  newCard,
  notSuits,
  SUITS,
  type Suit,
} from "../../student-template/tests/playing-card.helpers";
import { attempt, expectValue, fail, forAll, orElse, passes } from "../../student-template/tests/support";

type Cards = [Argument, Argument][];

const NUMBER_VALUES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const SUIT_NAMES = { CLUBS: "Clubs", SPADES: "Spades", HEARTS: "Hearts", DIAMONDS: "Diamonds" };
const NOT_FINITE = [Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];

function expectEverySuit(values: number[]): void {
  for (const value of values) {
    for (const suit of SUITS) {
      expectCardValue(value, suit);
      expectCardSuit(value, suit);
    }
  }
}

function expectNameInEverySuit(value: number, name: string): void {
  for (const suit of SUITS) expectName(value, suit, `${name} of ${SUIT_NAMES[suit]}`);
}

/** The suits take turns, so that a mistake in one suit's branch is met too. */
function withSuits(values: Argument[]): Cards {
  return values.map((value, index) => [value, SUITS[index % SUITS.length]]);
}

/** Each number that is not one of the student's suits, with an Ace, a number card and a King in turn. */
function withValues(suits: number[]): Cards {
  return notSuits(suits).map((suit, index) => [[1, 7, 13][index % 3], suit]);
}

const valuesJustOutside = (): Cards => withSuits([14, 14, 14, 14, 0, 0, 0, 0, -1, 15]);

/** The last two look like an Ace and a 7 once cut to 8 or 32 bits. */
const valuesFarOutside = (): Cards => withSuits([-13, -7, 26, 52, 100, 257, 2 ** 32 + 7]);

const valuesNotWhole = (): Cards => withSuits([2.5, 1.5, 12.999, 0.5, 13.5, ...NOT_FINITE]);

/** Where a suit is not even a number, `constants` pays for it. */
const suitNumbers = (): number[] => SUITS.map(constant).filter((suit) => typeof suit === "number");

/** 1, 11, 12 and 13 are there for a class that takes any of its constants as a suit, ACE to KING included. */
function suitsNotChosen(): Cards {
  const suits = suitNumbers();
  const neighbours = suits.flatMap((suit) => [suit - 1, suit + 1, 0 - suit]);
  const allTogether = suits.reduce((sum, suit) => sum + suit, 0);
  return withValues([...neighbours, 0, 5, -1, 100, allTogether, (suits[0] ?? 0) + 2 ** 32, 1, 11, 12, 13]);
}

function suitsNotWhole(): Cards {
  return withValues([...suitNumbers().map((suit) => suit + 0.5), ...NOT_FINITE]);
}

/** Where JOKER clashes with a suit or a value, `constants` pays for it. */
function jokerAsArgument(): Cards {
  const joker = constant("JOKER");
  const cards: Cards = [[14, "JOKER"]];
  if (notSuits([joker]).length > 0) cards.push([1, "JOKER"], [7, "JOKER"], ["JOKER", "JOKER"]);
  if (!(joker >= 1 && joker <= 13)) cards.push(["JOKER", "CLUBS"], ["JOKER", "DIAMONDS"]);
  return cards;
}

function bothOutside(): Cards {
  return notSuits([-40, 40, 99]).map((suit) => [suit, suit]);
}

const valueOutside = fc.oneof(fc.integer({ min: 14 }), fc.integer({ max: 0 }));

describe("constants", () => {
  test("JOKER cannot be mistaken for a card's value", () => {
    const joker = integerConstant("JOKER");
    if (joker < 1 || joker > 13) return;
    const hint = "JOKER is also returned as a value, so it must differ from every real card's value.";
    fail({ call: "PlayingCard.JOKER", expected: "an integer outside 1 to 13", received: String(joker), hint });
  });
});

describe("valid-cards", () => {
  test("every card from 2 to Queen keeps its value and suit", () => {
    expectEverySuit([...NUMBER_VALUES, 11, 12]);
  });

  test("Aces and Kings, at the ends of the range, are valid", () => {
    expectEverySuit([1, 13]);
  });

  test("making more cards leaves an earlier card as it was", () => {
    const card = newCard(5, "SPADES");
    const call = `${cardText(5, "SPADES")}, after making other cards`;
    const hint = "Making one card changed another. Is a field static, or a variable outside the class?";
    expectCardValue(9, "HEARTS");
    expectCardValue(5, "SPADES");
    const suit = attempt(call, () => card.getSuit());
    for (const [otherValue, otherSuit] of [
      [9, "HEARTS"],
      [5, "CLUBS"],
      [20, "CLUBS"],
    ] as [number, Suit][]) {
      passes(() => newCard(otherValue, otherSuit));
      expectValue(`${call}: getValue()`, () => card.getValue(), 5, { hint });
      expectValue(`${call}: getSuit()`, () => card.getSuit(), suit, { hint });
    }
  });
});

describe("joker-fallback", () => {
  test("a value just outside 1 to 13 makes a Joker in every suit", () => {
    expectJokers(valuesJustOutside());
  });

  test("any whole value far outside 1 to 13 makes a Joker", () => {
    expectJokers([...valuesFarOutside(), ...bothOutside()]);
    forAll(fc.tuple(valueOutside, fc.constantFrom(...SUITS)), (card) => expectJokers([card]), 8);
  });

  test("a legal value with an illegal suit makes both getters return JOKER", () => {
    expectJokers(suitsNotChosen());
  });

  test("JOKER itself is neither a suit nor a value", () => {
    expectJokers(jokerAsArgument());
  });

  test("a fraction, NaN or an infinity as the value makes a Joker", () => {
    expectJokers(valuesNotWhole());
  });

  test("a fraction, NaN or an infinity as the suit makes a Joker", () => {
    expectJokers(suitsNotWhole());
  });
});

describe("card-names", () => {
  test("all 36 number cards have their exact names", () => {
    for (const value of NUMBER_VALUES) expectNameInEverySuit(value, String(value));
  });

  test("all four Aces and all four Kings have their exact names", () => {
    expectNameInEverySuit(1, "Ace");
    expectNameInEverySuit(13, "King");
  });

  test("all four Jacks and all four Queens have their exact names", () => {
    expectNameInEverySuit(11, "Jack");
    expectNameInEverySuit(12, "Queen");
  });

  test("a card gives the same name when asked again", () => {
    const card = newCard(8, "SPADES");
    expectName(8, "SPADES", "8 of Spades", card);
    expectValue(`${cardText(8, "SPADES")}.toString(), called again`, () => card.toString(), "8 of Spades", {
      hint: "The name changed between two calls. Build it in a local variable, not in a field.",
    });
    expectName(9, "HEARTS", "9 of Hearts");
    const call = `${cardText(8, "SPADES")}.toString(), after making another card`;
    const name = attempt(call, () => card.toString());
    // Cards that share a value or a suit too are for `valid-cards` to judge.
    const hasOwnFields = (): boolean => card.getValue() === 8 && card.getSuit() === constant("SPADES");
    if (name === "8 of Spades" || !orElse(hasOwnFields, true)) return;
    expectValue(call, () => name, "8 of Spades", {
      hint: "Two cards share their name. Is a field static, or a variable outside the class?",
    });
  });
});

describe("joker-name", () => {
  test("every whole value outside 1 to 13 gives the Joker's name", () => {
    expectJokerNames([...valuesJustOutside(), ...valuesFarOutside(), ...bothOutside()]);
  });

  test("every whole number that is no suit gives the Joker's name", () => {
    expectJokerNames([...suitsNotChosen(), ...jokerAsArgument()]);
  });

  test("a fraction, NaN or an infinity in either place gives the Joker's name", () => {
    expectJokerNames([...valuesNotWhole(), ...suitsNotWhole()]);
  });
});
