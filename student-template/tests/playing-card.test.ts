import {
  CONSTANTS,
  expectCardSuit,
  expectCardValue,
  expectJokerNames,
  expectJokers,
  expectName,
  integerConstant,
  noSuit,
  SUITS,
} from "./playing-card.helpers";
import { fail } from "./support";

describe("constants", () => {
  test("JOKER and the four suits are five different integers", () => {
    const values = CONSTANTS.map(integerConstant);
    if (new Set(values).size === values.length) return;
    fail({
      call: "the constants of PlayingCard",
      expected: "five different integers",
      received: CONSTANTS.map((name, index) => `${name} ${values[index]}`).join(", "),
      hint: "Give each of the five constants an integer of its own.",
    });
  });
});

describe("valid-cards", () => {
  test("getValue() returns the value that was passed", () => {
    expectCardValue(3, "SPADES");
    expectCardValue(10, "HEARTS");
  });

  test("getSuit() returns the suit that was passed", () => {
    for (const suit of SUITS) expectCardSuit(7, suit);
  });
});

describe("joker-fallback", () => {
  test("a value of 20 makes both getters return JOKER", () => {
    expectJokers([[20, "HEARTS"]]);
  });

  test("a number that is no suit makes both getters return JOKER", () => {
    expectJokers([[3, noSuit()]]);
  });
});

describe("card-names", () => {
  test("a number card is named by its number and its suit", () => {
    expectName(4, "DIAMONDS", "4 of Diamonds");
    expectName(10, "CLUBS", "10 of Clubs");
  });

  test("an Ace and a Queen are spelled out", () => {
    expectName(1, "SPADES", "Ace of Spades");
    expectName(12, "HEARTS", "Queen of Hearts");
  });
});

describe("joker-name", () => {
  test('a card with a value of 20 prints as "Joker"', () => {
    expectJokerNames([[20, "HEARTS"]]);
  });
});
