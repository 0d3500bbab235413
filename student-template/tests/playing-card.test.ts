import "../hints/playing-card";
import { PlayingCard } from "../src/PlayingCard";
import { hint } from "./helpers";

// You choose the constants' values, so the checks ask your class for them.
const suits = () => [PlayingCard.CLUBS, PlayingCard.SPADES, PlayingCard.HEARTS, PlayingCard.DIAMONDS];

describe("constants", () => {
  test("JOKER and the four suits are five different integers", () => {
    hint("Give each of the five constants an integer of its own.");
    const constants = [PlayingCard.JOKER, ...suits()];
    expect(constants.filter(Number.isInteger)).toStrictEqual(constants);
    expect(constants.filter((each, at) => constants.indexOf(each) === at)).toStrictEqual(constants);
  });
});

describe("valid-cards", () => {
  test("getValue() returns the value that was passed", () => {
    expect(PlayingCard.SPADES).toBeDefined();
    expect(new PlayingCard(3, PlayingCard.SPADES).getValue()).toBe(3);
    expect(new PlayingCard(10, PlayingCard.HEARTS).getValue()).toBe(10);
  });

  test("getSuit() returns the suit that was passed", () => {
    for (const suit of suits()) {
      expect(suit).toBeDefined();
      expect(new PlayingCard(7, suit).getSuit()).toBe(suit);
    }
  });
});

describe("joker-fallback", () => {
  test("a value of 20 makes both getters return JOKER", () => {
    const card = new PlayingCard(20, PlayingCard.HEARTS);
    expect(card.getValue()).toBe(PlayingCard.JOKER);
    expect(card.getSuit()).toBe(PlayingCard.JOKER);
  });

  test("a number that is no suit makes both getters return JOKER", () => {
    let noSuit = 99;
    while (suits().includes(noSuit)) noSuit--;
    const card = new PlayingCard(3, noSuit);
    expect(card.getValue()).toBe(PlayingCard.JOKER);
    expect(card.getSuit()).toBe(PlayingCard.JOKER);
  });

  // Making every card a Joker earns nothing.
  afterEach(() => {
    expect(PlayingCard.JOKER).toBeDefined();
    const sevens = suits().map((suit) => new PlayingCard(7, suit));
    const realCards = sevens.filter(
      (card) => card.getValue() !== PlayingCard.JOKER || card.getSuit() !== PlayingCard.JOKER,
    );
    expect(realCards.length).toBeGreaterThan(0);
  });
});

describe("card-names", () => {
  test("a number card is named by its number and its suit", () => {
    expect(new PlayingCard(4, PlayingCard.DIAMONDS).toString()).toBe("4 of Diamonds");
    expect(new PlayingCard(10, PlayingCard.CLUBS).toString()).toBe("10 of Clubs");
  });

  test("an Ace and a Queen are spelled out", () => {
    expect(new PlayingCard(1, PlayingCard.SPADES).toString()).toBe("Ace of Spades");
    expect(new PlayingCard(12, PlayingCard.HEARTS).toString()).toBe("Queen of Hearts");
  });
});

describe("joker-name", () => {
  test('a card with a value of 20 prints as "Joker"', () => {
    expect(new PlayingCard(20, PlayingCard.HEARTS).toString()).toBe("Joker");
  });

  // Printing every card as "Joker" earns nothing.
  afterEach(() => {
    const names = new Set();
    try {
      for (const suit of suits()) names.add(new PlayingCard(7, suit).toString());
    } catch {
      return; // The checks in card-names report this.
    }
    expect([...names]).not.toEqual(["Joker"]);
  });
});
