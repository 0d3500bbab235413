// npm run card-sample
// Each line gives the expected value in brackets, then yours. Two cards are a first look, not a full test.
import { PlayingCard } from "../../src/PlayingCard";

const three = new PlayingCard(3, PlayingCard.CLUBS);
console.log(`New card [3 of Clubs]: ${three.toString()}`);
console.log(`Value [3]: ${three.getValue()}`);
console.log(`Suit == CLUBS? [true]: ${three.getSuit() === PlayingCard.CLUBS}`);

const outOfRange = new PlayingCard(20, PlayingCard.HEARTS);
console.log(`New card [Joker]: ${outOfRange.toString()}`);
console.log(`Value == JOKER? [true]: ${outOfRange.getValue() === PlayingCard.JOKER}`);
console.log(`Suit == JOKER? [true]: ${outOfRange.getSuit() === PlayingCard.JOKER}`);
