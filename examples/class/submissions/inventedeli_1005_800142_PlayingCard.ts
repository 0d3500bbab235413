// Invented example work, by the invented student Eli Invented.
const VALUES = ["", "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"];
const SUITS = ["", "Clubs", "Spades", "Hearts", "Diamonds"];

export class PlayingCard {
  static readonly JOKER = 0;
  static readonly CLUBS = 1;
  static readonly SPADES = 2;
  static readonly HEARTS = 3;
  static readonly DIAMONDS = 4;

  value: number;
  suit: number;

  constructor(value: number, suit: number) {
    const goodValue = Number.isInteger(value) && value >= 1 && value <= 13;
    const goodSuit = Number.isInteger(suit) && suit >= 1 && suit <= 4;
    this.value = goodValue ? value : PlayingCard.JOKER;
    this.suit = goodSuit ? suit : PlayingCard.JOKER;
  }

  getValue(): number {
    return this.value;
  }

  getSuit(): number {
    return this.suit;
  }

  toString(): string {
    if (this.value === PlayingCard.JOKER || this.suit === PlayingCard.JOKER) {
      return "Joker";
    }
    return VALUES[this.value] + " of " + SUITS[this.suit];
  }
}
