import { Deck } from "./Deck";
import type { PlayingCard } from "./PlayingCard";

declare const cards: PlayingCard[];

new Deck();
const deck = new Deck(cards);
deck.size() satisfies number;
deck.deal() satisfies PlayingCard;
deck.shuffle();
deck.toString() satisfies string;
