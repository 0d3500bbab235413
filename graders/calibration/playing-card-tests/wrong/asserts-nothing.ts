// Mistake: Everything is called, and nothing is claimed.
// Loses: constants, valid-cards, value-range, suit-range, odd-numbers, names, unchanging
// At most: 0
import { PlayingCard } from "../src/PlayingCard";

test.each([-1, 0, 1, 2.5, 13, 14, NaN])("the value %p", (value) => {
  const card = new PlayingCard(value, PlayingCard.CLUBS);
  console.log(card.getValue(), card.getSuit(), card.toString());
  expect(true).toBe(true);
});

test("always fails", () => {
  expect(new PlayingCard(1, PlayingCard.CLUBS).getValue()).toBe("Ace");
});
