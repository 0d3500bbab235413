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

  test("mixes the whole of a full deck", () => {
    hint("A full deck is not mixed evenly. Every card needs the same chance of every place, however many there are.");
    const before = new Deck().toString().split(", ");
    const unmoved = () => {
      const deck = new Deck();
      deck.shuffle();
      const count = deck.toString().split(", ").filter((card, at) => card === before[at]).length;
      return count > 1 ? "several cards left in place" : "one or none";
    };
    // Of all orders of many cards, 1 in e leaves no card in place, and as many leave one.
    const chances = new Map([["one or none", 2], ["several cards left in place", Math.E - 2]]);
    expectChances(unmoved, chances, 0.15);
  });
});
