import fc from "fast-check";
import "../../student-template/hints/playing-card";
import { PlayingCard } from "../../reference/src/PlayingCard";
import { hint } from "../../student-template/tests/helpers";

const NOT_FINITE = [Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
const SUIT_NAMES = ["Clubs", "Spades", "Hearts", "Diamonds"];

function suits(): number[] {
  const { CLUBS, SPADES, HEARTS, DIAMONDS } = PlayingCard;
  return [CLUBS, SPADES, HEARTS, DIAMONDS];
}

// Each of these lists the value and the suit of cards that must be Jokers.

/** The suits take turns, so that a mistake in one suit's branch is met too. */
function badValues(values: number[]) {
  const chosen = suits();
  return values.map((value, index) => [value, chosen[index % 4]]);
}

/** Each number that is not one of the student's suits, with an Ace, a number card and a King in turn. */
function badSuits(numbers: number[]) {
  const chosen = suits();
  const others = [...new Set(numbers)].filter((number) => !chosen.includes(number));
  return others.map((suit, index) => [[1, 7, 13][index % 3], suit]);
}

const valuesJustOutside = () => badValues([14, 14, 14, 14, 0, 0, 0, 0, -1, 15]);
/** The last two look like an Ace and a 7 once cut to 8 or 32 bits. */
const valuesFarOutside = () => badValues([-13, -7, 26, 52, 100, 257, 2 ** 32 + 7]);
const valuesNotWhole = () => badValues([2.5, 1.5, 12.999, 0.5, 13.5, ...NOT_FINITE]);
const bothOutside = () => badSuits([-40, 40, 99]).map(([, suit]) => [suit, suit]);
/** Where a suit is not even a number, `constants` pays for it. */
const suitNumbers = () => suits().filter((suit) => typeof suit === "number");
const suitsNotWhole = () => badSuits([...suitNumbers().map((suit) => suit + 0.5), ...NOT_FINITE]);

/** 1, 11, 12 and 13 are there for a class that takes any of its constants as a suit, ACE to KING included. */
function suitsNotChosen() {
  const chosen = suitNumbers();
  const neighbours = chosen.flatMap((suit) => [suit - 1, suit + 1, 0 - suit]);
  const allTogether = chosen.reduce((sum, suit) => sum + suit, 0);
  return badSuits([...neighbours, 0, 5, -1, 100, allTogether, (chosen[0] ?? 0) + 2 ** 32, 1, 11, 12, 13]);
}

/** Where JOKER clashes with a suit or a value, `constants` pays for it. */
function jokerAsArgument() {
  const { JOKER, CLUBS, DIAMONDS } = PlayingCard;
  const asSuit = suits().includes(JOKER) ? [14] : [14, 1, 7, JOKER];
  const withSuit = JOKER >= 1 && JOKER <= 13 ? [] : [CLUBS, DIAMONDS];
  return [...asSuit.map((value) => [value, JOKER]), ...withSuit.map((suit) => [JOKER, suit])];
}

describe("constants", () => {
  test("JOKER cannot be mistaken for a card's value", () => {
    hint("Give each of the five constants an integer of its own.");
    expect(Number.isInteger(PlayingCard.JOKER)).toBe(true);
    hint("JOKER is also returned as a value, so it must differ from every real card's value.");
    for (let value = 1; value <= 13; value++) expect(PlayingCard.JOKER).not.toBe(value);
  });
});

describe("valid-cards", () => {
  function expectKept(value: number) {
    for (const suit of suits()) {
      expect(suit).toBeDefined();
      const card = new PlayingCard(value, suit);
      expect(card.getValue()).toBe(value);
      expect(card.getSuit()).toBe(suit);
    }
  }

  test("every card from 2 to Queen keeps its value and suit", () => {
    for (let value = 2; value <= 12; value++) expectKept(value);
  });

  test("Aces and Kings, at the ends of the range, are valid", () => {
    expectKept(1);
    expectKept(13);
  });

  test("making more cards leaves an earlier card as it was", () => {
    const { CLUBS, SPADES, HEARTS } = PlayingCard;
    const card = new PlayingCard(5, SPADES);
    expect(SPADES).toBeDefined();
    expect(new PlayingCard(9, HEARTS).getValue()).toBe(9);
    expect(new PlayingCard(5, SPADES).getValue()).toBe(5);
    const suit = card.getSuit();
    for (const [otherValue, otherSuit] of [
      [9, HEARTS],
      [5, CLUBS],
      [20, CLUBS],
    ]) {
      try {
        new PlayingCard(otherValue, otherSuit);
      } catch {
        // joker-fallback pays for a constructor that throws.
      }
      expect(card.getValue()).toBe(5);
      expect(card.getSuit()).toBe(suit);
    }
  });
});

describe("joker-fallback", () => {
  function expectJoker([value, suit]: number[]) {
    const card = new PlayingCard(value, suit);
    expect(card.getValue()).toBe(PlayingCard.JOKER);
    expect(card.getSuit()).toBe(PlayingCard.JOKER);
  }

  test("a value just outside 1 to 13 makes a Joker in every suit", () => {
    valuesJustOutside().forEach(expectJoker);
  });

  test("any whole value far outside 1 to 13 makes a Joker", () => {
    [...valuesFarOutside(), ...bothOutside()].forEach(expectJoker);
    const value = fc.oneof(fc.integer({ min: 14 }), fc.integer({ max: 0 }));
    fc.assert(fc.property(fc.tuple(value, fc.constantFrom(...suits())), expectJoker), { numRuns: 8 });
  });

  test("a legal value with an illegal suit makes both getters return JOKER", () => {
    suitsNotChosen().forEach(expectJoker);
  });

  test("JOKER itself is neither a suit nor a value", () => {
    jokerAsArgument().forEach(expectJoker);
  });

  test("a fraction, NaN or an infinity as the value makes a Joker", () => {
    valuesNotWhole().forEach(expectJoker);
  });

  test("a fraction, NaN or an infinity as the suit makes a Joker", () => {
    suitsNotWhole().forEach(expectJoker);
  });

  // Making every card a Joker earns nothing.
  afterEach(() => {
    const { JOKER } = PlayingCard;
    expect(JOKER).toBeDefined();
    const sevens = suits().map((suit) => new PlayingCard(7, suit));
    const someCardIsReal = sevens.some((card) => card.getValue() !== JOKER || card.getSuit() !== JOKER);
    expect(someCardIsReal).toBe(true);
  });
});

describe("card-names", () => {
  function expectName(value: number, name: string) {
    for (const [index, suit] of suits().entries()) {
      expect(new PlayingCard(value, suit).toString()).toBe(`${name} of ${SUIT_NAMES[index]}`);
    }
  }

  test("all 36 number cards have their exact names", () => {
    for (let value = 2; value <= 10; value++) expectName(value, `${value}`);
  });

  test("all four Aces and all four Kings have their exact names", () => {
    expectName(1, "Ace");
    expectName(13, "King");
  });

  test("all four Jacks and all four Queens have their exact names", () => {
    expectName(11, "Jack");
    expectName(12, "Queen");
  });

  test("a card gives the same name when asked again", () => {
    const card = new PlayingCard(8, PlayingCard.SPADES);
    expect(card.toString()).toBe("8 of Spades");
    expect(card.toString()).toBe("8 of Spades");
    expect(new PlayingCard(9, PlayingCard.HEARTS).toString()).toBe("9 of Hearts");
    const name = card.toString();
    // Cards that share a value or a suit too are for valid-cards to judge.
    if (name !== "8 of Spades" && (card.getValue() !== 8 || card.getSuit() !== PlayingCard.SPADES)) return;
    expect(name).toBe("8 of Spades");
  });
});

describe("joker-name", () => {
  test("every whole value outside 1 to 13 gives the Joker's name", () => {
    for (const [value, suit] of [...valuesJustOutside(), ...valuesFarOutside(), ...bothOutside()]) {
      expect(new PlayingCard(value, suit).toString()).toBe("Joker");
    }
  });

  test("every whole number that is no suit gives the Joker's name", () => {
    for (const [value, suit] of [...suitsNotChosen(), ...jokerAsArgument()]) {
      expect(new PlayingCard(value, suit).toString()).toBe("Joker");
    }
  });

  test("a fraction, NaN or an infinity in either place gives the Joker's name", () => {
    for (const [value, suit] of [...valuesNotWhole(), ...suitsNotWhole()]) {
      expect(new PlayingCard(value, suit).toString()).toBe("Joker");
    }
  });

  // Printing every card as "Joker" earns nothing.
  afterEach(() => {
    const names = new Set();
    try {
      for (const suit of suits()) names.add(new PlayingCard(7, suit).toString());
    } catch {
      return; // card-names pays for this.
    }
    expect([...names]).not.toEqual(["Joker"]);
  });
});
