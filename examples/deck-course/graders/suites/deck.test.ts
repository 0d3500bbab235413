import { Deck } from "../../reference/src/Deck";
import { PlayingCard } from "../../reference/src/PlayingCard";
import { expectChances, hint } from "../../student-template/tests/helpers";

const spades = (...values: number[]) => values.map((value) => new PlayingCard(value, PlayingCard.SPADES));

describe("new-deck", () => {
  test("keeps an array of its own", () => {
    hint("Copy the array that the constructor is given, so that its caller cannot change your deck.");
    const cards = spades(5, 6);
    const deck = new Deck(cards);
    cards.pop();
    expect(deck.size()).toBe(2);
  });
});

describe("dealing", () => {
  test("refuses when no card is left", () => {
    hint("Throw a RangeError when the deck is empty.");
    const deck = new Deck(spades(9));
    deck.deal();
    expect(() => deck.deal()).toThrow(RangeError);
  });
});

describe("shuffling", () => {
  test("keeps every card of a full deck", () => {
    hint("A shuffle moves cards, and never drops or repeats one. Swap two places at a time.");
    const deck = new Deck();
    const before = deck.toString().split(", ");
    deck.shuffle();
    expect(deck.toString().split(", ").sort()).toEqual(before.sort());
  });

  test("makes every order equally likely", () => {
    hint("Some orders come up more than others. A cut, or a sort by chance, is not a fair shuffle.");
    const cards = spades(5, 6, 7);
    const order = () => {
      const deck = new Deck(cards.slice());
      deck.shuffle();
      return deck.toString().replace(/\D/g, "");
    };
    expectChances(order, ["567", "576", "657", "675", "756", "765"], 0.05);
  });
});
