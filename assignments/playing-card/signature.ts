import { PlayingCard } from "./PlayingCard";

declare const value: number;
declare const suit: number;

PlayingCard.JOKER satisfies number;
PlayingCard.CLUBS satisfies number;
PlayingCard.SPADES satisfies number;
PlayingCard.HEARTS satisfies number;
PlayingCard.DIAMONDS satisfies number;
const card = new PlayingCard(value, suit);
card.getValue() satisfies number;
card.getSuit() satisfies number;
card.toString() satisfies string;
