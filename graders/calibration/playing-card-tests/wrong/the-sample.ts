// Mistake: Only the two cards of the sample program are tried.
// Loses: constants, valid-cards, value-range, suit-range, odd-numbers, names, unchanging
// At most: 20
import { PlayingCard } from "../src/PlayingCard";

test("the sample", () => {
  const card = new PlayingCard(3, PlayingCard.CLUBS);
  expect([card.toString(), card.getValue(), card.getSuit()]).toEqual(["3 of Clubs", 3, PlayingCard.CLUBS]);
  const joker = new PlayingCard(20, PlayingCard.HEARTS);
  expect([joker.toString(), joker.getValue(), joker.getSuit()]).toEqual(["Joker", PlayingCard.JOKER, PlayingCard.JOKER]);
});
