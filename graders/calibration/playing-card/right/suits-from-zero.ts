// The suits are 0 to 3, and JOKER is -1.
export class PlayingCard {
  static readonly JOKER = -1;
  static readonly CLUBS = 0;
  static readonly SPADES = 1;
  static readonly HEARTS = 2;
  static readonly DIAMONDS = 3;
  private value: number;
  private suit: number;
  constructor(value: number, suit: number) {
    const ok = Number.isInteger(value) && value >= 1 && value <= 13 && SUITS.includes(suit);
    this.value = ok ? value : PlayingCard.JOKER;
    this.suit = ok ? suit : PlayingCard.JOKER;
  }
  getValue(): number {
    return this.value;
  }
  getSuit(): number {
    return this.suit;
  }
  toString(): string {
    if (this.value === PlayingCard.JOKER) return "Joker";
    const name = { 1: "Ace", 11: "Jack", 12: "Queen", 13: "King" }[this.value] ?? this.value;
    return `${name} of ${["Clubs", "Spades", "Hearts", "Diamonds"][SUITS.indexOf(this.suit)]}`;
  }
}
const SUITS: number[] = [PlayingCard.CLUBS, PlayingCard.SPADES, PlayingCard.HEARTS, PlayingCard.DIAMONDS];
