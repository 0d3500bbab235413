// A model for the tests that students write: it tries every rule of the handout.
import { PlayingCard } from "../src/PlayingCard";

const { JOKER, CLUBS, SPADES, HEARTS, DIAMONDS } = PlayingCard;
const SUITS: [string, number][] = [
  ["Clubs", CLUBS],
  ["Spades", SPADES],
  ["Hearts", HEARTS],
  ["Diamonds", DIAMONDS],
];
const RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"];
const suits = SUITS.map(([, suit]) => suit);

function expectJoker(card: PlayingCard): void {
  expect(card.getValue()).toBe(JOKER);
  expect(card.getSuit()).toBe(JOKER);
  expect(card.toString()).toBe("Joker");
}

describe("the constants", () => {
  test("are five different integers", () => {
    expect(new Set([JOKER, ...suits].filter(Number.isInteger)).size).toBe(5);
  });

  test("JOKER is no card's value", () => {
    expect(JOKER >= 1 && JOKER <= 13).toBe(false);
  });
});

describe.each(SUITS)("a card of %s", (name, suit) => {
  test.each(RANKS)("can be the %s", (rank) => {
    const value = RANKS.indexOf(rank) + 1;
    const card = new PlayingCard(value, suit);
    expect(card.getValue()).toBe(value);
    expect(card.getSuit()).toBe(suit);
    expect(card.toString()).toBe(`${rank} of ${name}`);
  });
});

describe("a Joker", () => {
  test.each([0, 14, -1, 20, 2.5, NaN, Infinity, JOKER])("comes from the value %p", (value) => {
    expectJoker(new PlayingCard(value, HEARTS));
  });

  const noSuits = [Math.max(...suits) + 1, Math.min(...suits) - 1, Math.min(...suits) + 0.5, NaN, JOKER];
  test.each(noSuits)("comes from the suit %p", (suit) => {
    expectJoker(new PlayingCard(3, suit));
  });
});

test("a card never changes", () => {
  const card = new PlayingCard(3, CLUBS);
  card.toString();
  new PlayingCard(12, HEARTS);
  expect([card.getValue(), card.getSuit(), card.toString()]).toEqual([3, CLUBS, "3 of Clubs"]);
});
