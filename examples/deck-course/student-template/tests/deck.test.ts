import { Deck } from "../src/Deck";
import { PlayingCard } from "../src/PlayingCard";
import { expectChances, hint } from "./helpers";

const hearts = (...values: number[]) => values.map((value) => new PlayingCard(value, PlayingCard.HEARTS));

describe("new-deck", () => {
  test("holds all 52 cards in order", () => {
    hint("Go through Clubs, Spades, Hearts and Diamonds, and in each through the values 1 to 13.");
    const suits = [PlayingCard.CLUBS, PlayingCard.SPADES, PlayingCard.HEARTS, PlayingCard.DIAMONDS];
    const cards = suits.flatMap((suit) => Array.from({ length: 13 }, (_, index) => new PlayingCard(index + 1, suit)));
    expect(new Deck().size()).toBe(52);
    expect(new Deck().toString()).toBe(cards.join(", "));
  });

  test("holds the cards that it is given", () => {
    hint("Make the 52 cards only when there is no argument. An empty array is an empty deck.");
    expect(new Deck(hearts(2, 3)).toString()).toBe("2 of Hearts, 3 of Hearts");
    expect(new Deck([]).size()).toBe(0);
  });
});

describe("dealing", () => {
  test("takes the top card off", () => {
    hint("The top card is the first one. Remove it, and return it.");
    const deck = new Deck(hearts(2, 3, 4));
    expect(deck.deal().getValue()).toBe(2);
    expect(deck.deal().getValue()).toBe(3);
    expect(deck.size()).toBe(1);
  });
});

describe("shuffling", () => {
  test("gives each card the same chance of being on top", () => {
    hint("Choose each swap among the places that are not settled yet, the current one included.");
    const cards = hearts(2, 3, 4, 5);
    const topCard = () => {
      const deck = new Deck(cards.slice());
      deck.shuffle();
      return deck.toString().split(", ")[0];
    };
    // Swapping each place with any place at all puts the second card on top 29% of the time.
    expectChances(topCard, ["2 of Hearts", "3 of Hearts", "4 of Hearts", "5 of Hearts"], 0.04);
  });
});
